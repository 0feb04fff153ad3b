import { Injectable, inject } from '@angular/core';
import * as v from 'valibot';
import { Game } from '../core/engine/game';
import { keyOfBoard } from '../core/formats/challenge/challenge-link';
import { Progress } from './progress';
import { GameSummary } from '../core/records/schema';
import { DailyTries } from '../features/daily/daily-games';

const prefixOf = (board: Game): string => `try/${keyOfBoard(board)}/`;

/**
 * The player's tries at each board that was raced or sent. They go by the board, so one that comes
 * back is no first try. Each has its own row, so that those of two tabs or two backups add up.
 */
@Injectable({ providedIn: 'root' })
export class Tries {
  private readonly progress = inject(Progress);
  private readonly dailyTries = inject(DailyTries);

  /** `at` is in milliseconds since 1970. */
  note(game: Game, at: number): void {
    void this.progress.put(prefixOf(game) + game.id, at);
  }

  /** Counts a game that is becoming a challenge. A race was counted as it began. */
  noteFinished(game: Game, { rival, endedAt }: GameSummary): void {
    if (!rival) this.note(game, endedAt);
  }

  /** The ids of the games, the earliest first. */
  async at(board: Game): Promise<string[]> {
    const prefix = prefixOf(board);
    const rows = [...(await this.progress.list(prefix, v.number()))];
    return rows.sort(([, a], [, b]) => a - b).map(([id]) => id.slice(prefix.length));
  }

  /** Which try at its board a finished game was, from 1. */
  async numberOf(game: Game, summary: GameSummary): Promise<number> {
    if (summary.daily) return (await this.dailyTries.standingOf(summary)).attempt;
    const ids = await this.at(game);
    // A race that Undo brought back has a new id, and has been counted under its old one.
    return ids.indexOf(game.id) + 1 || Math.max(1, ids.length + Number(!summary.rival));
  }
}
