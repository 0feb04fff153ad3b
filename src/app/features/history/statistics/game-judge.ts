import { Injectable, inject, signal } from '@angular/core';
import { takeUntilDestroyed, toObservable } from '@angular/core/rxjs-interop';
import { chunk } from 'es-toolkit';
import {
  EMPTY,
  Observable,
  catchError,
  concatMap,
  defer,
  finalize,
  from,
  switchMap,
  timer,
} from 'rxjs';
import { Solver } from '../../../workers/solver';
import { GameHistory } from '../../../storage/game-history';
import { FORMAT_VERSION, GameSummary } from '../../../core/records/schema';
import { HistoryStore } from '../history-store';
import { guessRuleOf } from '../../../core/variants/mode-table';
import type { Judged } from '../../../core/solver/review/judge-game';

const BATCH_SIZE = 25;
/** Lets the page draw before any judging starts. */
const HEAD_START_MS = 200;

/** Works out each game's guesses and how it was lost, newest first, while the page is open. */
@Injectable()
export class GameJudge {
  private readonly history = inject(GameHistory);
  private readonly solver = inject(Solver);
  private readonly reached = signal<ReadonlyMap<string, Judged>>(new Map());
  private readonly stopped = signal(false);

  /** By game. They are kept apart from the games, so that only one chart is drawn again. */
  readonly verdicts = this.reached.asReadonly();
  /** Whether a game that has no verdict by now will get none on this visit. */
  readonly hasStopped = this.stopped.asReadonly();

  constructor() {
    toObservable(inject(HistoryStore).all)
      .pipe(
        switchMap((games) => this.judgeAll(games)),
        takeUntilDestroyed(),
      )
      .subscribe((judged) => this.reached.update((known) => new Map([...known, ...judged])));
  }

  private judgeAll(games: readonly GameSummary[]): Observable<ReadonlyMap<string, Judged>> {
    this.stopped.set(false);
    return timer(HEAD_START_MS).pipe(
      concatMap(() => this.batchesOf(games)),
      concatMap((ids) => this.judge(ids)),
      // Without its worker the solver can judge nothing, and the chart says so.
      catchError(() => EMPTY),
      finalize(() => this.stopped.set(true)),
    );
  }

  private batchesOf(games: readonly GameSummary[]): string[][] {
    const ids = games
      .filter((game) => !game.guesses && !this.reached().has(game.id))
      .map(({ id }) => id);
    return chunk(ids, BATCH_SIZE);
  }

  private judge(ids: readonly string[]): Observable<ReadonlyMap<string, Judged>> {
    return defer(() => this.history.logs(ids)).pipe(
      concatMap((games) =>
        this.solver
          .run(
            'judgeGames',
            games.map((game) => ({ game, rule: guessRuleOf(game.rules) })),
          )
          .pipe(concatMap((verdicts) => from(this.store(games, verdicts)))),
      ),
    );
  }

  private async store(
    games: readonly { readonly id: string }[],
    verdicts: readonly Judged[],
  ): Promise<ReadonlyMap<string, Judged>> {
    const facts = new Map(
      games.map(({ id }, index) => [id, { ...verdicts[index], judgedBy: FORMAT_VERSION }]),
    );
    await this.history.storeFacts(facts);
    return facts;
  }
}
