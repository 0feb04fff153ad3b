import { Injectable, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { Observable, filter, mergeMap, share } from 'rxjs';
import { isFinished } from '../../core/engine/position';
import { Clock, localDay } from '../../platform/clock';
import { dailyStreak } from '../../storage/daily-streak';
import { FinishedGames } from '../../storage/finished-games';
import { GameSummary } from '../../storage/schema';
import { SavedGames } from '../../storage/saved-games';
import { SettingsStore } from '../../settings/settings-store';
import { GameEvents } from '../game-events';
import { PathRecorder } from '../pointer/path-tracker';
import { Round } from '../live-game';
import { summaryOf } from './summary';

export interface GameResult {
  readonly round: Round;
  readonly summary: GameSummary;
  readonly stored: boolean;
  /** From 1, for a win on the leaderboard. */
  readonly place?: number;
  /** For a daily board. */
  readonly streak?: number;
  /** For a daily board: 1 on the first try. */
  readonly attempt?: number;
}

/** Stores each finished game, and only then tells its result. */
@Injectable({ providedIn: 'root' })
export class Recorder {
  private readonly records = inject(FinishedGames);
  private readonly saves = inject(SavedGames);
  private readonly paths = inject(PathRecorder);
  private readonly settings = inject(SettingsStore);
  private readonly clock = inject(Clock);
  private askedToPersist = false;

  readonly results$: Observable<GameResult> = inject(GameEvents)
    .of('moved')
    .pipe(
      filter(({ round }) => isFinished(round.position)),
      mergeMap(({ round }) => this.record(round)),
      share(),
    );

  constructor() {
    this.results$.pipe(takeUntilDestroyed()).subscribe();
  }

  private async record(round: Round): Promise<GameResult> {
    const { game, origin } = round;
    const today = this.clock.date();
    const summary = summaryOf(round, today.getTime(), this.settings.lastName());
    // It holds someone else's moves, so it is no part of the player's own records.
    if (origin.known === 'file') {
      await this.saves.discard(game.id);
      return { round, summary, stored: false };
    }
    const storing = this.records.finish(summary, {
      ...game,
      path: this.paths.pathOf(game.id),
    });
    // At once, so that the game can't be resumed while storage is busy.
    void this.saves.forget(game.id, storing);
    const stored = await storing;
    if (stored && summary.result === 'won') this.askToPersist();
    const rivals = summary.leaderboard ? await this.records.leaderboard(summary.leaderboard) : [];
    const place = rivals.findIndex(({ id }) => id === game.id) + 1 || undefined;
    if (!origin.daily) return { round, summary, stored, place };
    const dailies = await this.records.dailyGames();
    const attempt =
      dailies.filter(({ id, daily }) => daily === origin.daily && id !== game.id).length + 1;
    const streak = dailyStreak(dailies, localDay(today));
    return { round, summary, stored, place, streak, attempt };
  }

  /** Firefox asks the player, so this waits until there is a win to lose. */
  private askToPersist(): void {
    if (!this.askedToPersist) navigator.storage?.persist?.().catch(() => false);
    this.askedToPersist = true;
  }
}
