import { DestroyRef, Injectable, computed, inject, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { Observable, catchError, concat, concatMap, defer, map, of } from 'rxjs';
import type { SearchOptions, Solution } from '../../../core/coach/clicks/fewest-clicks';
import type { Projected } from '../../../core/coach/clicks/projection';
import type { Waste, WasteKind } from '../../../core/coach/clicks/waste';
import { Playhead } from '../../../playback/playhead';
import { Coach } from '../../../workers/coach';

interface Found {
  readonly waste?: readonly Waste[];
  readonly shortest?: Solution;
  readonly projection?: readonly Projected[];
  readonly failed?: true;
}

/** A game's wasted clicks, shortest solution and projected total. Nothing runs until it opens. */
@Injectable()
export class ClicksStore {
  private readonly coach = inject(Coach);
  private readonly playhead = inject(Playhead);
  private readonly destroyRef = inject(DestroyRef);
  private readonly game = this.playhead.game;
  private readonly found = signal<Found | undefined>(undefined);
  private readonly opened = signal(false);

  /** A game that never opened a cell has no mines to go by. */
  readonly canOpen = this.game.layout !== null;
  readonly isOpen = this.opened.asReadonly();
  readonly waste = computed(() => this.found()?.waste);
  readonly shortest = computed(() => this.found()?.shortest);
  readonly projection = computed(() => this.found()?.projection);
  readonly failed = computed(() => this.found()?.failed === true);
  /** The nearest at or before the playhead: a long game on a large board hasn't one a click. */
  readonly projected = computed(() =>
    this.projection()?.findLast(({ index }) => index <= this.playhead.index()),
  );

  constructor() {
    this.destroyRef.onDestroy(() => this.coach.release());
  }

  setOpen(isOpen: boolean): void {
    this.opened.set(isOpen && this.canOpen);
    if (this.isOpen() && !this.found()) this.start();
  }

  /** One job at a time, the quickest first, so that one worker does them all. */
  start(): void {
    const { coach, game } = this;
    this.found.set({});
    concat(
      coach.run('wastedClicks', game).pipe(map((waste) => ({ waste }))),
      this.search('quick'),
      this.search('full'),
      defer(() => coach.run('projectClicks', { game, chords: this.bestChords() })).pipe(
        concatMap((projection) =>
          // Following the game now and then turns up a shorter solution still.
          projection[0].total < (this.shortest()?.clicks ?? 0)
            ? concat(this.search('quick', projection[0].chords), of({ projection }))
            : of({ projection }),
        ),
      ),
    )
      .pipe(
        catchError(() => of({ failed: true } as const)),
        takeUntilDestroyed(this.destroyRef),
      )
      .subscribe((found: Found) => this.found.update((before) => ({ ...before, ...found })));
  }

  /** The next (1) or previous (-1) waste from the playhead, wrapping round. */
  wasteTowards(direction: 1 | -1, kind?: WasteKind): Waste | undefined {
    const all = this.waste()?.filter(({ waste }) => !kind || waste === kind) ?? [];
    const here = this.playhead.index();
    return direction > 0
      ? (all.find(({ index }) => index > here) ?? all.at(0))
      : (all.findLast(({ index }) => index < here) ?? all.at(-1));
  }

  private search(effort: SearchOptions['effort'], chords?: readonly number[]): Observable<Found> {
    return defer(() =>
      this.coach.run('fewestClicks', {
        game: this.game,
        effort,
        toBeat: [chords ?? this.bestChords()],
      }),
    ).pipe(map((shortest) => ({ shortest })));
  }

  private bestChords(): number[] {
    const moves = this.shortest()?.moves ?? [];
    return moves.filter(({ kind }) => kind === 'chord').map(({ cell }) => cell);
  }
}
