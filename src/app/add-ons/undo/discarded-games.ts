import { Injectable, inject } from '@angular/core';
import { LiveGame } from '../../game';
import { Clock } from '../../platform/clock';
import { SaveClaims } from '../../storage/save-claims';
import { SavedGames } from '../../storage/saved-games';
import { restoredGameOf, savedGameOf } from '../saving/saved-game';

const RECENT_MS = 30 * 60_000;

/** Stores the games that Undo may still bring back. */
@Injectable({ providedIn: 'root' })
export class DiscardedGames {
  private readonly saves = inject(SavedGames);
  private readonly claims = inject(SaveClaims);
  private readonly clock = inject(Clock);
  private readonly keptHere = new Set<string>();

  keep(game: LiveGame): void {
    this.keptHere.add(game.log.id);
    void this.claims.hold(game.log.id);
    void this.saves.save({
      ...savedGameOf(game, game.view, this.clock),
      discardedAt: game.discardedAt,
    });
  }

  drop({ log }: LiveGame): void {
    this.keptHere.delete(log.id);
    void this.saves.discard(log.id);
    this.claims.release(log.id);
  }

  /** Takes those that a closed or reloaded tab left behind, the latest first. */
  async takeLeftovers(): Promise<{ game: LiveGame; isRecent: boolean }[]> {
    const leftovers = [];
    for (const { id } of (await this.saves.list()).filter((head) => head.discardedAt)) {
      const saved = this.keptHere.has(id) ? undefined : await this.claims.take(id);
      if (!saved?.discardedAt) continue;
      const isRecent = this.clock.date().getTime() - saved.savedAt < RECENT_MS;
      const game = { ...restoredGameOf(saved), discardedAt: saved.savedAt };
      leftovers.push({ game, isRecent });
    }
    return leftovers;
  }
}
