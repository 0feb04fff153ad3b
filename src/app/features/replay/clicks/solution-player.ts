import { Injectable, computed, inject, linkedSignal } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { clamp } from 'es-toolkit';
import { Observable, catchError, map, of, switchMap } from 'rxjs';
import type { Solution } from '../../../core/coach/clicks/fewest-clicks';
import { Position, isFinished } from '../../../core/engine/position';
import { applyInPlace } from '../../../core/engine/statistics/apply-in-place';
import { Playhead } from '../../../playback/playhead';
import { Coach } from '../../../workers/coach';
import { ClicksStore } from './clicks-store';

/** What the board shows: the game itself, or a solution from the start or from the playhead. */
type Showing = 'game' | 'shortest' | 'finish';

interface Finish {
  readonly from: number;
  readonly solution: Solution | 'failed';
}

/** Steps through a solution, in place of the game. */
@Injectable()
export class SolutionPlayer {
  private readonly coach = inject(Coach);
  private readonly playhead = inject(Playhead);
  private readonly store = inject(ClicksStore);

  /** Whatever moves the playhead, or closes the view, brings the game back. */
  readonly showing = linkedSignal({
    source: () => [this.playhead.index(), this.playhead.playing(), this.store.isOpen()],
    computation: (): Showing => 'game',
  });
  readonly canFinish = computed(() => !isFinished(this.playhead.position()));
  private readonly from = computed(() =>
    this.showing() === 'finish' ? this.playhead.index() : undefined,
  );
  private readonly lastFinish = toSignal(
    toObservable(this.from).pipe(switchMap((from) => this.search(from))),
  );
  private readonly finish = computed(() => {
    const finish = this.lastFinish();
    return finish?.from === this.from() ? finish?.solution : undefined;
  });
  readonly failed = computed(() => this.finish() === 'failed');
  readonly solution = computed(() => {
    const solution = this.showing() === 'shortest' ? this.store.shortest() : this.finish();
    return solution === 'failed' ? undefined : solution;
  });

  /** As a replay does, the shortest solution opens on its final board. */
  private readonly steps = linkedSignal(() => {
    const clicks = this.solution()?.clicks ?? 0;
    return this.showing() === 'shortest' ? clicks : 0;
  });
  readonly played = this.steps.asReadonly();
  readonly next = computed(() => this.solution()?.moves.at(this.played()));
  readonly position = computed((): Position | undefined => {
    const moves = this.solution()?.moves.slice(0, this.played());
    if (!moves) return undefined;
    const start = this.playhead.timeline.positionAfter(this.from() ?? 0);
    const last = moves.pop();
    if (!last) return start;
    const before = moves.reduce(applyInPlace, { ...start, cells: start.cells.slice() });
    const after = applyInPlace(before, last);
    if (after.status !== 'won') return after;
    // A win flags every mine, which would hide the flags that the solution needs.
    const cells = after.cells.map((code, cell) =>
      after.layout?.[cell] ? before.cells[cell] : code,
    );
    return { ...after, cells };
  });

  show(showing: Showing): void {
    this.playhead.pause();
    this.showing.set(showing);
  }

  stepTo(clicks: number): void {
    this.steps.set(clamp(clicks, 0, this.solution()?.clicks ?? 0));
  }

  private search(from: number | undefined): Observable<Finish | undefined> {
    if (from === undefined) return of(undefined);
    const toBeat = [this.store.projected()?.chords ?? []];
    return this.coach.run('fewestClicks', { game: this.playhead.game, from, toBeat }).pipe(
      catchError(() => of('failed' as const)),
      map((solution) => ({ from, solution })),
    );
  }
}
