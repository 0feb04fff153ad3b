import { Injectable } from '@angular/core';
import { PointerPath } from '../../core/engine/game';

/** Playhead draws straight lines between points, and this is close enough to look smooth. */
const MIN_GAP_MS = 30;
const MAX_NUMBERS = 3 * 100_000;

/** The mouse's track over the current game. It is outside the store, since nothing draws it. */
@Injectable({ providedIn: 'root' })
export class PathRecorder {
  private id = '';
  private points: number[] = [];

  resume(id: string, path: PointerPath): void {
    this.id = id;
    this.points = [...path];
  }

  pathOf(id: string): PointerPath {
    return id === this.id ? this.points : [];
  }

  /** `locate` reads the page's layout, so it is called only for a point that is kept. */
  add(id: string, at: number, isClick: boolean, locate: () => readonly [number, number]): void {
    // Before the clock starts only the latest point matters.
    if (id !== this.id || at === 0) this.resume(id, []);
    const gap = at - (this.points.at(-3) ?? -Infinity);
    if (gap < (isClick ? 0 : MIN_GAP_MS) || this.points.length >= MAX_NUMBERS) return;
    this.points.push(at, ...locate());
  }
}
