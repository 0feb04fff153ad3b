import { DestroyRef, WritableSignal, computed, inject, signal } from '@angular/core';
import { clamp } from 'es-toolkit';
import { Game } from '../core/engine/game';
import { CellMove, Move, isCellMove } from '../core/engine/move';
import { Timeline, countUpTo, createTimeline } from '../core/engine/timeline';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** A hidden tab gets no frames, and the game should wait for it. */
const LONGEST_FRAME_MS = 500;

/** Plays any game's log. It rests between two clicks, and starts after the last. */
export class Playhead {
  /** Where each click is in `game.moves`, which also holds pauses and hints. */
  private readonly clicks: readonly number[];
  private readonly head: WritableSignal<{ played: number; at: number }>;
  private readonly running = signal(false);
  private frame = 0;

  readonly clickCount: number;
  readonly speed = signal(1);
  readonly playing = this.running.asReadonly();
  /** Milliseconds on the game's clock. */
  readonly at = computed(() => this.head().at);
  /** How many clicks are on the board. */
  readonly played = computed(() => this.head().played);
  /** How many entries of `game.moves` are on the board, and so the index of the next click. */
  readonly index = computed(() => this.clicks.at(this.played()) ?? this.game.moves.length);
  /** The click about to be played. */
  readonly next = computed(() => this.game.moves.at(this.index()) as (CellMove & Move) | undefined);
  readonly position = computed(() => this.timeline.positionAfter(this.index()));

  /** Needs an injection context, and stops when that is destroyed. */
  constructor(
    readonly game: Game,
    readonly timeline: Timeline = createTimeline(game, []),
  ) {
    this.clicks = [...game.moves.keys()].filter((index) => isCellMove(game.moves[index]));
    this.clickCount = this.clicks.length;
    this.head = signal({ played: this.clickCount, at: timeline.duration });
    inject(DestroyRef).onDestroy(() => this.pause());
  }

  toggle(): void {
    if (this.running()) return this.pause();
    if (!this.next() && this.at() === this.timeline.duration) this.stepTo(0);
    this.running.set(true);
    this.frame = requestAnimationFrame((now) => this.advance(now, now));
  }

  pause(): void {
    cancelAnimationFrame(this.frame);
    this.running.set(false);
  }

  /** Goes to a time, playing or not. Time 0 is before the first click, which starts the clock. */
  seek(time: number): void {
    const at = clamp(time, 0, this.timeline.duration);
    this.head.set({ at, played: at === 0 ? 0 : this.clicksBefore(this.timeline.movesBy(at)) });
  }

  /** Stops with this many clicks played, and the clock at the moment of the next. */
  stepTo(clicks: number): void {
    this.pause();
    const played = clamp(clicks, 0, this.clickCount);
    const index = this.clicks.at(played);
    const at = index === undefined ? this.timeline.duration : this.game.moves[index].at;
    this.head.set({ played, at });
  }

  /** Stops just before `game.moves[index]`. */
  stopBefore(index: number): void {
    this.stepTo(this.clicksBefore(index));
  }

  changeSpeed(notches: number): void {
    this.speed.update((speed) => SPEEDS[SPEEDS.indexOf(speed) + notches] ?? speed);
  }

  private clicksBefore(index: number): number {
    return countUpTo(index - 1, this.clickCount, (click) => this.clicks[click]);
  }

  private advance(then: number, now: number): void {
    const at = this.at() + Math.min(now - then, LONGEST_FRAME_MS) * this.speed();
    if (at >= this.timeline.duration) return this.stepTo(this.clickCount);
    if (now > then) this.seek(at);
    this.frame = requestAnimationFrame((later) => this.advance(now, later));
  }
}
