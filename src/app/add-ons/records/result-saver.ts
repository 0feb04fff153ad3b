import { Injectable, Injector, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { attemptAsync } from 'es-toolkit/util/attemptAsync';
import {
  Observable,
  asapScheduler,
  catchError,
  distinctUntilChanged,
  filter,
  from,
  map,
  merge,
  mergeMap,
  observeOn,
  of,
  share,
  shareReplay,
  switchMap,
  takeUntil,
  tap,
  timer,
} from 'rxjs';
import { isFinished } from '../../core/engine/position';
import type { NewRecord } from '../../core/records/ranking';
import { GameSummary } from '../../core/records/schema';
import { Standing } from '../../core/records/standing';
import { EndSummary, summaryOf } from '../../core/records/summary-of';
import { isOwnGame, isPractice } from '../../core/variants/origin';
import { variantOf } from '../../core/variants/source-table';
import { GameStore, LiveGame } from '../../game';
import { Clock } from '../../platform/clock';
import { SettingsStore } from '../../settings/settings-store';
import { FinishedGames } from '../../storage/finished-games';
import { KnownBoards } from '../../storage/known-boards';
import { SaveClaims } from '../../storage/save-claims';
import { SavedGames } from '../../storage/saved-games';

/** Working storage answers well within this, and a player doesn't notice it. */
const PATIENCE_MS = 200;
/** Proving a record reads the whole history, and the rest of a result doesn't wait for that. */
const RECORDS_PATIENCE_MS = 100;

export interface GameResult {
  readonly game: LiveGame;
  readonly summary: EndSummary;
  readonly stored: boolean;
  /** From 1, for a win on the leaderboard. */
  readonly rank?: number;
  /** On a known board, once storage has answered. */
  readonly standing?: Standing;
  readonly records?: readonly NewRecord[];
}

/** Stores each finished game and tells its result: again, if storage is slow or refuses at first. */
@Injectable()
export class ResultSaver {
  private readonly store = inject(GameStore);
  private readonly records = inject(FinishedGames);
  private readonly saves = inject(SavedGames);
  private readonly claims = inject(SaveClaims);
  private readonly settings = inject(SettingsStore);
  private readonly boards = inject(KnownBoards);
  private readonly clock = inject(Clock);
  private readonly injector = inject(Injector);
  private askedToPersist = false;

  readonly results$: Observable<GameResult> = this.store.on('moved').pipe(
    filter(({ game }) => isFinished(game.position)),
    mergeMap(({ game }) => this.record(game)),
    share(),
  );

  /** The result of a finished game that is opened again. It may come before its page is drawn. */
  readonly recalled$: Observable<GameResult> = this.store.on('restored').pipe(
    filter(({ game }) => isFinished(game.position)),
    switchMap(({ game }) => this.recall(game)),
    shareReplay({ bufferSize: 1, refCount: true }),
  );

  start(): void {
    merge(this.results$, this.recalled$).pipe(takeUntilDestroyed()).subscribe();
    this.store
      .on('abandoned')
      .pipe(takeUntilDestroyed())
      .subscribe(({ game }) => this.recordAbandoned(game));
  }

  /** It counts as begun, and has no result to tell. */
  private recordAbandoned(game: LiveGame): void {
    if (!isOwnGame(game.origin)) return;
    // It ended when it left the screen.
    const endedAt = game.discardedAt ?? this.clock.date().getTime();
    const summary = {
      ...summaryOf(game, endedAt, this.settings.lastName()),
      result: 'abandoned',
    } as const;
    void this.records
      .finish(summary, { ...game.log, path: game.path })
      .then((stored) => stored && this.judgeRepeat(game, stored));
  }

  private record(game: LiveGame): Observable<GameResult> {
    const { log, origin } = game;
    const summary = summaryOf(game, this.clock.date().getTime(), this.settings.lastName());
    this.claims.release(log.id);
    if (!isOwnGame(origin)) {
      void this.saves.discard(log.id);
      return of({ game, summary, stored: false }).pipe(observeOn(asapScheduler));
    }
    const storing = this.records.finish(summary, { ...log, path: game.path });
    // At once, so that the game can't be resumed while storage is busy.
    void this.saves.end(log.id, () => storing);
    let isStored = false;
    const stored$ = from(storing).pipe(
      filter(Boolean),
      tap(() => (isStored = true)),
      mergeMap((stored) => this.withStanding(game, { ...stored, result: summary.result })),
      mergeMap((result) => this.withNewRecords(result)),
      share(),
    );
    const meanwhile$ = timer(PATIENCE_MS).pipe(map(() => ({ game, summary, stored: isStored })));
    return merge(stored$, meanwhile$.pipe(takeUntil(stored$)));
  }

  private recall(game: LiveGame): Observable<GameResult> {
    const summary = summaryOf(game, this.clock.date().getTime(), this.settings.lastName());
    const unstored = { game, summary, stored: false };
    const stored$ = from(this.records.summary(game.log.id)).pipe(
      mergeMap(async (stored) =>
        stored?.result === summary.result
          ? this.withStanding(game, { ...stored, result: summary.result })
          : unstored,
      ),
      share(),
    );
    // A game that storage has just given needs nothing in the meantime.
    const meanwhile$ = timer(PATIENCE_MS).pipe(
      filter(() => !!game.wasShown),
      map(() => unstored),
    );
    return merge(stored$, meanwhile$.pipe(takeUntil(stored$)));
  }

  private async withStanding(game: LiveGame, summary: EndSummary): Promise<GameResult> {
    const rivals = summary.leaderboard ? await this.records.leaderboard(summary.leaderboard) : [];
    const rank = rivals.findIndex(({ id }) => id === summary.id) + 1 || undefined;
    if (rank) void this.askToPersist();
    return { game, stored: true, rank, ...(await this.judgeRepeat(game, summary)) };
  }

  /** A game on a link's board that the player had met before is a retry, and counts in no total. */
  private async judgeRepeat<Summary extends GameSummary>(
    { log, origin }: LiveGame,
    summary: Summary,
  ): Promise<{ summary: Summary; standing?: Standing }> {
    if (!origin.known) return { summary };
    const standing = await this.boards.standingOf(log, summary);
    const isRepeat = standing.attempt > 1 || standing.sawMines;
    if (!isRepeat || isPractice(origin) || variantOf(origin.source).countsRepeats)
      return { summary, standing };
    void this.records.amend(summary.id, 'unranked', 'retry');
    return { summary: { ...summary, unranked: 'retry' }, standing };
  }

  private withNewRecords(result: GameResult): Observable<GameResult> {
    if (result.summary.result !== 'won') return of(result);
    const told$ = from(import('../../storage/records/record-check')).pipe(
      mergeMap(({ RecordCheck }) => this.injector.get(RecordCheck).brokenBy(result.summary)),
      map((records) => (records.length ? { ...result, records } : result)),
      // Its code may fail to load, as when the network goes before the game is cached.
      catchError(() => of(result)),
      share(),
    );
    const meanwhile$ = timer(RECORDS_PATIENCE_MS).pipe(map(() => result));
    return merge(told$, meanwhile$.pipe(takeUntil(told$))).pipe(distinctUntilChanged());
  }

  /** Firefox asks the player, so this waits until there is a record to lose. */
  private async askToPersist(): Promise<void> {
    if (this.askedToPersist) return;
    this.askedToPersist = true;
    await attemptAsync(() => navigator.storage.persist());
  }
}
