import { Injectable, inject, signal } from '@angular/core';
import { firstValueFrom } from 'rxjs';
import { Clock } from '../../../../platform/clock';
import { FinishedGames } from '../../../../storage/finished-games';
import { GameHistory } from '../../../../storage/game-history';
import { Reads } from '../../../../storage/reads';
import { GameSummary } from '../../../../core/records/schema';
import { Solver } from '../../../../workers/solver';
import type { Answer, Question } from '../question/question';
import { MistakeFinder } from './mistake-finder';
import { GameMistake, Schedule } from './schedule';

export interface Drill {
  readonly mistake: GameMistake;
  readonly game: GameSummary;
  readonly question: Question & { readonly played: number };
}

export interface CaughtUp {
  readonly hasGames: boolean;
  /** When the next mistake comes back, in milliseconds since 1970. */
  readonly nextDue?: number;
}

/** What to ask next: the repeats that are due, and then the newest mistake not asked yet. */
@Injectable()
export class MistakeQueue {
  private readonly schedule = inject(Schedule);
  private readonly finder = inject(MistakeFinder);
  private readonly history = inject(GameHistory);
  private readonly finished = inject(FinishedGames);
  private readonly reads = inject(Reads);
  private readonly solver = inject(Solver);
  private readonly clock = inject(Clock);
  private readonly searching = signal<{ searched: number; all: number } | undefined>(undefined);
  /** Mistakes whose game has gone. They keep their rows, since a deletion can be undone. */
  private readonly gone = new Set<string>();
  private games?: GameSummary[];
  private recording?: Promise<void>;

  /** Present while the worker goes through older games. */
  readonly search = this.searching.asReadonly();

  record(mistake: GameMistake, answer: Answer): void {
    this.recording = this.schedule.record(mistake, answer);
  }

  /** Gives `unread` when storage fails, since what it seemed to lack may well be there. */
  async next(abortSignal: AbortSignal): Promise<Drill | CaughtUp | 'unread'> {
    const next = await this.find(abortSignal);
    if (!this.reads.failing()) return next;
    this.games = undefined;
    this.gone.clear();
    return 'unread';
  }

  /** Reads the schedule afresh, so that it passes over what another tab has asked. */
  private async find(abortSignal: AbortSignal): Promise<Drill | CaughtUp> {
    await this.recording;
    const repeats = await this.schedule.repeats();
    let nextDue: number | undefined;
    for (const repeat of repeats) {
      const drill = await this.drillOf(repeat);
      if (!drill) continue;
      if (repeat.due <= this.clock.date().getTime()) return drill;
      nextDue = repeat.due;
      break;
    }
    const games = (this.games ??= await firstValueFrom(this.history.all()));
    const asked = new Set(repeats.map(({ id }) => id));
    try {
      return (await this.firstNew(games, asked, abortSignal)) ?? { hasGames: !!games[0], nextDue };
    } finally {
      this.searching.set(undefined);
    }
  }

  private async firstNew(
    games: readonly GameSummary[],
    asked: Set<string>,
    abortSignal: AbortSignal,
  ): Promise<Drill | undefined> {
    const onProgress = (searched: number): void =>
      this.searching.set({ searched, all: games.length });
    for (let wanted = 1; ;) {
      const found = await this.finder.find({ games, asked, wanted, abortSignal, onProgress });
      for (const mistake of found) {
        const drill = await this.drillOf(mistake);
        if (drill) return drill;
      }
      if (found.length < wanted) return undefined;
      wanted = found.length + 1;
    }
  }

  private async drillOf(mistake: GameMistake): Promise<Drill | undefined> {
    const key = `${mistake.game} ${mistake.move}`;
    if (this.gone.has(key)) return undefined;
    const game = await this.finished.summary(mistake.game);
    const log = game && (await this.finished.log(mistake.game));
    const question =
      log && (await firstValueFrom(this.solver.run('beforeMistake', { game: log, mistake })));
    if (question) return { mistake, game, question };
    this.gone.add(key);
    return undefined;
  }
}
