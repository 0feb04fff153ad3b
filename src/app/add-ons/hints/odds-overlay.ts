import { Injectable, computed, inject, signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import {
  Observable,
  Subject,
  catchError,
  distinctUntilChanged,
  map,
  merge,
  of,
  switchMap,
  takeWhile,
  tap,
  timer,
} from 'rxjs';
import { hadHelp } from '../../core/engine/game';
import { Position } from '../../core/engine/position';
import type { Odds } from '../../core/solver/odds/solve';
import { MODE_VARIANTS, guessRuleOf } from '../../core/variants/mode-table';
import { GameStore, viewOf } from '../../game';
import type { TextKey } from '../../i18n/scopes';
import { Solver } from '../../workers/solver';
import { Announcer } from '../speech/announcer';

/** The last odds stay up this long for the next, or the overlay would blink on every move. */
const STALE_MS = 500;

/** Every covered cell's chance of a mine, kept up to date while the overlay is on. */
@Injectable()
export class OddsOverlay {
  private readonly store = inject(GameStore);
  private readonly solver = inject(Solver);
  private readonly announcer = inject(Announcer);
  private readonly toggled = new Subject<void>();
  private readonly wanted = signal(false);

  private readonly answer = toSignal(
    merge(
      this.toggled,
      this.store.on('started', 'restored', 'moved', 'paused', 'resumed', 'left'),
    ).pipe(
      map(() => this.positionToSolve()),
      // Marks don't change the odds, and only opening a cell changes `safeLeft`.
      distinctUntilChanged((a, b) => a?.layout === b?.layout && a?.safeLeft === b?.safeLeft),
      switchMap((position) => (position ? this.solve(position) : of(undefined))),
    ),
  );

  readonly on = this.wanted.asReadonly();
  readonly failed = computed(() => this.answer() === 'failed');
  readonly odds = computed(() => {
    const answer = this.answer();
    return answer === 'failed' ? undefined : answer;
  });

  /** What the figures mean, and how far to trust them. */
  readonly legend = computed((): TextKey[] => {
    const mode = this.store.game()?.log.rules.mode;
    const key = this.odds()?.exact === false ? 'coach.oddsEstimated' : 'coach.odds';
    return mode && MODE_VARIANTS[mode].skewsOdds ? ['coach.oddsGuide', key] : [key];
  });

  toggle(): void {
    this.wanted.update((on) => !on);
    this.toggled.next();
    this.announcer.say(({ t }) =>
      this.on() ? [t('coach.oddsOn'), ...this.legend().map((key) => t(key))] : [t('coach.oddsOff')],
    );
  }

  private noteHelp(): void {
    const game = this.store.game();
    if (game && !hadHelp(game.log)) this.store.noteHint();
  }

  private positionToSolve(): Position | undefined {
    const isLive = this.store.phase() === 'live' && this.store.status() === 'playing';
    return this.wanted() && isLive ? this.store.position() : undefined;
  }

  private solve(position: Position): Observable<Odds | 'failed' | undefined> {
    return merge(
      timer(STALE_MS).pipe(map(() => undefined)),
      this.solver
        .run(guessRuleOf(this.store.rules()) ? 'forgivingOdds' : 'odds', viewOf(position))
        .pipe(
          tap(() => this.noteHelp()),
          catchError(() => of('failed' as const)),
        ),
    ).pipe(takeWhile((answer) => !answer, true));
  }
}
