import { inject, provideEnvironmentInitializer } from '@angular/core';
import { takeUntilDestroyed, toObservable } from '@angular/core/rxjs-interop';
import { Router } from '@angular/router';
import { merge, skip } from 'rxjs';
import { withResultSection } from '../../add-ons/result/result-section';
import { RECALL_GAME } from '../../add-ons/saving/restore-game';
import { safeStartOf } from '../../core/variants/addresses';
import { originOf } from '../../core/variants/origin';
import { GameSource } from '../../core/variants/source-table';
import { GameFeature, GameStore, LiveGame, isUnderWay, liveGameOf } from '../../game';
import { Clock, localDay } from '../../platform/clock';
import { Today } from '../../platform/today';
import { FinishedGames } from '../../storage/finished-games';
import { KnownBoards } from '../../storage/known-boards';
import { resultAmong, triesAt } from './daily-games';

/** What the daily adds to a game: its result, its turn at midnight, and the memory of an early look. */
export function withDaily(): GameFeature {
  return [
    ...withResultSection(async () => (await import('./daily-result')).DailyResult),
    { provide: RECALL_GAME, useFactory: recallDaily },
    provideEnvironmentInitializer(followCalendar),
    provideEnvironmentInitializer(noteEarlyLooks),
  ];
}

/** A finished board opens on its result. */
function recallDaily(): (source: GameSource) => Promise<LiveGame | undefined> {
  const finished = inject(FinishedGames);
  return async (source) => {
    if (source.kind !== 'daily') return undefined;
    const summary = resultAmong(triesAt(source.date, source.spec, await finished.dailyGames()));
    const stored = summary && summary.result !== 'abandoned' && (await finished.log(summary.id));
    if (!stored) return undefined;
    const { path, ...log } = stored;
    const origin = { ...originOf(source, log.rules), start: safeStartOf(log) };
    return { ...liveGameOf(log, origin), path: [...path] };
  };
}

/** Moves a link to today's daily on to the new board, unless a game is under way on the old one. */
function followCalendar(): void {
  const [store, router, clock] = [inject(GameStore), inject(Router), inject(Clock)];
  merge(toObservable(inject(Today).day).pipe(skip(1)), store.on('started'))
    .pipe(takeUntilDestroyed())
    .subscribe(() => {
      const [state, date] = [store.state(), localDay(clock.date())];
      if (state.phase !== 'live' || state.source.kind !== 'daily' || isUnderWay(state.game)) return;
      const isDated = 'date' in router.routerState.snapshot.root.queryParams;
      if (!isDated && state.source.date !== date) store.open({ ...state.source, date });
    });
}

/** A board that is opened before its day has been seen, for every try but this one. */
function noteEarlyLooks(): void {
  const [boards, clock] = [inject(KnownBoards), inject(Clock)];
  inject(GameStore)
    .on('started')
    .pipe(takeUntilDestroyed())
    .subscribe(({ game: { log, origin } }) => {
      const now = clock.date();
      if (origin.source.kind !== 'daily' || origin.source.date <= localDay(now)) return;
      boards.note(log, { kind: 'sight', at: now.getTime(), tryId: log.id });
    });
}
