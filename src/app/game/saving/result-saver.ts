import { Injectable, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { Observable, filter, mergeMap, share } from 'rxjs';
import { isFinished } from '../../core/engine/position';
import { Clock, localDay } from '../../platform/clock';
import { dailyStreak } from '../../storage/daily-streak';
import { FinishedGames } from '../../storage/finished-games';
import { SaveClaims } from '../../storage/save-claims';
import { SavedGames } from '../../storage/saved-games';
import { SettingsStore } from '../../settings/settings-store';
import { isOwnGame } from '../game-source';
import { GameStore } from '../game-store';
import { LiveGame } from '../live-game';
import { EndSummary, summaryOf } from './summary';

export interface GameResult {
  readonly game: LiveGame;
  readonly summary: EndSummary;
  readonly stored: boolean;
  /** From 1, for a win on the leaderboard. */
  readonly place?: number;
  /** For a daily board. */
  readonly streak?: number;
  /** For a daily board: 1 on the first try. */
  readonly attempt?: number;
}

/** Stores each finished game, and only then tells its result. */
@Injectable()
export class ResultSaver {
  private readonly records = inject(FinishedGames);
  private readonly saves = inject(SavedGames);
  private readonly claims = inject(SaveClaims);
  private readonly settings = inject(SettingsStore);
  private readonly clock = inject(Clock);
  private askedToPersist = false;

  readonly results$: Observable<GameResult> = inject(GameStore)
    .on('moved')
    .pipe(
      filter(({ game }) => isFinished(game.position)),
      mergeMap(({ game }) => this.record(game)),
      share(),
    );

  start(): void {
    this.results$.pipe(takeUntilDestroyed()).subscribe();
  }

  private async record(game: LiveGame): Promise<GameResult> {
    const { log, origin } = game;
    const today = this.clock.date();
    const summary = summaryOf(game, today.getTime(), this.settings.lastName());
    this.claims.release(log.id);
    if (!isOwnGame(origin)) {
      void this.saves.discard(log.id);
      return { game, summary, stored: false };
    }
    const storing = this.records.finish(summary, { ...log, path: game.path });
    // At once, so that the game can't be resumed while storage is busy.
    this.saves.forget(log.id);
    const stored = await storing;
    if (stored && summary.result === 'won') this.askToPersist();
    const rivals = summary.leaderboard ? await this.records.leaderboard(summary.leaderboard) : [];
    const place = rivals.findIndex(({ id }) => id === log.id) + 1 || undefined;
    if (!origin.daily) return { game, summary, stored, place };
    const dailies = await this.records.dailyGames();
    const attempt =
      dailies.filter(({ id, daily }) => daily === origin.daily && id !== log.id).length + 1;
    const streak = dailyStreak(dailies, localDay(today));
    return { game, summary, stored, place, streak, attempt };
  }

  /** Firefox asks the player, so this waits until there is a win to lose. */
  private askToPersist(): void {
    if (!this.askedToPersist) navigator.storage?.persist?.().catch(() => false);
    this.askedToPersist = true;
  }
}
