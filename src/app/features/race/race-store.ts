import { Injectable, computed, inject, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { compact, minBy } from 'es-toolkit';
import { switchMap } from 'rxjs';
import * as v from 'valibot';
import { Game } from '../../core/engine/game';
import { isolate } from '../../core/engine/text-direction';
import { GameSummary } from '../../core/records/schema';
import { BoardEvent, standingIn } from '../../core/records/standing';
import { GameChoice, GameStore, StartCause } from '../../game';
import { Translator } from '../../i18n/translator';
import { FinishedGames } from '../../storage/finished-games';
import { KnownBoards } from '../../storage/known-boards';
import { Progress } from '../../storage/progress';
import { Race, sourceOf } from './race';

const linkId = (key: string): string => `rival/${key}`;

/** The race on the page, and which try at its board the player is on. */
@Injectable()
export class RaceStore {
  private readonly game = inject(GameStore);
  private readonly boards = inject(KnownBoards);
  private readonly progress = inject(Progress);
  private readonly finished = inject(FinishedGames);
  private readonly t = inject(Translator).t;
  private readonly current = signal<Race | undefined>(undefined);
  private readonly events = signal<readonly BoardEvent[]>([]);
  private isLinkKept = false;

  readonly race = this.current.asReadonly();
  /** The games that the player has begun on this board. */
  readonly gameIds = computed(() => this.events().flatMap(({ gameId }) => gameId ?? []));
  readonly rivalName = computed(() => isolate(this.race()?.name ?? '') || this.t('race.rival'));
  readonly attempt = computed(() => {
    const game = this.game.game();
    return game ? standingIn(this.events(), game.log, game.origin.tryId).attempt : 1;
  });

  constructor() {
    this.game
      .on('moved')
      .pipe(takeUntilDestroyed())
      .subscribe(() => this.keepLink());
    this.game
      .on('started', 'restored')
      .pipe(
        switchMap(({ game }) => this.boards.eventsAt(game.log)),
        takeUntilDestroyed(),
      )
      .subscribe((events) => this.events.set(events));
  }

  /** Shows the chosen game of the race if it can, or else its unfinished game, or a new one. */
  open(race: Race, cause: StartCause, choice?: GameChoice): void {
    this.close();
    this.current.set(race);
    this.game.open(sourceOf(race), cause, choice);
  }

  close(): void {
    this.game.close();
    this.current.set(undefined);
    this.events.set([]);
    this.isLinkKept = false;
  }

  /** The fastest of these games that was won against this rival. */
  async bestWin(ids: readonly string[]): Promise<{ game: Game; summary: GameSummary } | undefined> {
    const key = this.race()?.game.id;
    const summaries = compact(await Promise.all(ids.map((id) => this.finished.summary(id))));
    const wins = summaries.filter(({ result, rival }) => result === 'won' && rival?.key === key);
    const summary = minBy(wins, ({ timeMs }) => timeMs);
    const game = summary && (await this.finished.log(summary.id));
    return game && { game, summary };
  }

  /** The data of a link that was raced here. An unfinished game holds only its key. */
  keptLink(key: string): Promise<string | undefined> {
    return this.progress.get(linkId(key), v.string());
  }

  private keepLink(): void {
    const race = this.race();
    if (race && !this.isLinkKept) void this.progress.put(linkId(race.game.id), race.data);
    this.isLinkKept = true;
  }
}
