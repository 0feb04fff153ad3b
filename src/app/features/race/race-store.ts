import { Injectable, computed, inject, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { compact, minBy } from 'es-toolkit';
import * as v from 'valibot';
import { Game } from '../../core/engine/game';
import { StartCause } from '../../game/game-state';
import { GameStore } from '../../game/game-store';
import { LiveGame } from '../../game/live-game';
import { Tries } from '../../storage/known-boards';
import { Translator } from '../../i18n/translator';
import { Clock } from '../../platform/clock';
import { FinishedGames } from '../../storage/finished-games';
import { Progress } from '../../storage/progress';
import { GameSummary } from '../../core/records/schema';
import { Race, sourceOf } from './race';

const linkId = (key: string): string => `rival/${key}`;

/** The race on the page, and which try at its board the player is on. */
@Injectable()
export class RaceStore {
  private readonly game = inject(GameStore);
  private readonly tries = inject(Tries);
  private readonly progress = inject(Progress);
  private readonly finished = inject(FinishedGames);
  private readonly clock = inject(Clock);
  private readonly t = inject(Translator).t;
  private readonly current = signal<Race | undefined>(undefined);
  /** The ids of the tries begun, with the one on the screen once it has begun. */
  private readonly begun = signal<readonly string[]>([]);
  private isBegun = false;
  private isLinkKept = false;

  readonly race = this.current.asReadonly();
  readonly tryIds = this.begun.asReadonly();
  readonly rivalName = computed(() => this.race()?.name || this.t('race.rival'));
  readonly attempt = computed(() => this.begun().length + Number(this.game.status() === 'ready'));

  constructor() {
    this.game
      .on('started', 'restored', 'moved')
      .pipe(takeUntilDestroyed())
      .subscribe(({ type, game }) => {
        const wasBegun = this.isBegun;
        this.isBegun = game.position.status !== 'ready';
        if (type !== 'moved') return void this.readTries(game);
        this.keepLink();
        if (this.isBegun && !wasBegun) this.countTry(game);
      });
  }

  /** Shows the race's unfinished game, the one with this id if it can, or else a new one. */
  open(race: Race, cause: StartCause, id?: string): void {
    this.close();
    this.current.set(race);
    this.game.open(sourceOf(race), cause, { id });
  }

  close(): void {
    this.game.close();
    this.current.set(undefined);
    this.begun.set([]);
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

  /** At the first cell, so that a try which is given up counts too. */
  private countTry(game: LiveGame): void {
    this.tries.note(game.log, this.clock.date().getTime());
    this.begun.update((ids) => [...ids, game.log.id]);
    void this.readTries(game);
  }

  private async readTries({ log }: LiveGame): Promise<void> {
    const race = this.race();
    const ids = await this.tries.at(log);
    if (race === this.race()) this.begun.update((known) => [...new Set([...ids, ...known])]);
  }
}
