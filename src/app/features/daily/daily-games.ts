import { Injectable, inject } from '@angular/core';
import { maxBy, minBy } from 'es-toolkit';
import { BoardSpec } from '../../core/engine/levels';
import { FinishedGames } from '../../storage/finished-games';
import { SavedGames } from '../../storage/saved-games';
import type { GameSummary } from '../../core/records/schema';
import { dailySlot } from '../../core/variants/origin';
import { safeStartOf } from '../../core/variants/addresses';
import { LiveGame, hadHelp, liveGameOf } from '../../game/live-game';
import { isOnItsDay, streakUpTo, wonDays } from './streak';

/** What an honest account of a daily game must say beside its time. */
export interface DailyStanding {
  /** 1 on the first try. */
  readonly attempt: number;
  /** Whether this try had a hint or the odds, or else one before it. */
  readonly help?: 'now' | 'earlier';
  /** The streak that a win on its own day made. */
  readonly streak?: number;
}

const slotOf = (spec: BoardSpec, date?: string): string | undefined =>
  date && dailySlot(date, spec);

export const triesAt = (slot: string | undefined, games: readonly GameSummary[]): GameSummary[] =>
  games.filter((game) => slotOf(game, game.daily) === slot);

/** The try that stands for a board: the first win, since later ones knew the mines, or the last. */
export function resultAmong(tries: readonly GameSummary[]): GameSummary | undefined {
  const wins = tries.filter(({ result }) => result === 'won');
  return minBy(wins, ({ endedAt }) => endedAt) ?? maxBy(tries, ({ endedAt }) => endedAt);
}

/** Looks up the player's tries at a daily board. */
@Injectable({ providedIn: 'root' })
export class DailyTries {
  private readonly finished = inject(FinishedGames);
  private readonly saves = inject(SavedGames);

  /** The game to show again, if the slot is that of a daily board with a result. */
  async finishedIn(slot: string): Promise<LiveGame | undefined> {
    if (!slot.startsWith('daily ')) return undefined;
    const summary = resultAmong(triesAt(slot, await this.finished.dailyGames()));
    const stored =
      summary && summary.result !== 'abandoned' && (await this.finished.log(summary.id));
    if (!stored) return undefined;
    const { path, ...log } = stored;
    const origin = { slot, known: 'daily', daily: summary.daily, start: safeStartOf(log) } as const;
    return { ...liveGameOf(log, origin), path: [...path] };
  }

  /** Every other try that was begun before this one ended counts, finished or not. */
  async standingOf(summary: GameSummary): Promise<DailyStanding> {
    const { id, daily = '', endedAt } = summary;
    const slot = slotOf(summary, daily);
    // Saves first: a try that is given up meanwhile leaves them for the finished games.
    const saves = await this.saves.list();
    const games = await this.finished.dailyGames();
    const ended = triesAt(slot, games).filter(
      (game) =>
        game.id !== id && (game.endedAt <= endedAt || (game.startedAt ?? Infinity) < endedAt),
    );
    const unfinished = saves.filter(({ id: saveId, rules, origin, elapsedMs, savedAt }) => {
      const startedAt = origin.startedAt ?? (elapsedMs ? savedAt : Infinity);
      const isCounted = games.some((game) => game.id === saveId);
      return slotOf(rules, origin.daily) === slot && startedAt < endedAt && !isCounted;
    });
    const [own, ...earlier] = await Promise.all([
      this.finished.log(id),
      ...ended.map((game) => this.finished.log(game.id)),
      ...unfinished.map((game) => this.saves.read(game.id)),
    ]).then((logs) => logs.map((log) => !!log && hadHelp({ log })));
    const counts = summary.result === 'won' && isOnItsDay(summary);
    return {
      attempt: earlier.length + 1,
      help: own ? 'now' : earlier.includes(true) ? 'earlier' : undefined,
      streak: counts ? streakUpTo(wonDays(games), daily) : undefined,
    };
  }
}
