import { Injectable, inject } from '@angular/core';
import { Clock } from '../../platform/clock';
import { SaveClaims } from '../../storage/save-claims';
import { SavedGames } from '../../storage/saved-games';
import type { SaveHead } from '../../core/records/schema';
import { LiveGame } from '../../game/live-game';
import { restoredGameOf, savedGameOf } from '../saving/saved-game';

/** Put before a game's slot, so that no link resumes it. */
const PREFIX = 'discarded ';
const RECENT_MS = 30 * 60_000;

export const isDiscarded = ({ origin }: SaveHead): boolean => origin.slot.startsWith(PREFIX);

/** Stores the games that Undo may still bring back. */
@Injectable({ providedIn: 'root' })
export class DiscardedGames {
  private readonly saves = inject(SavedGames);
  private readonly claims = inject(SaveClaims);
  private readonly clock = inject(Clock);
  private readonly keptHere = new Set<string>();

  keep(game: LiveGame): void {
    const origin = { ...game.origin, slot: PREFIX + game.origin.slot };
    this.keptHere.add(game.log.id);
    void this.claims.hold(game.log.id);
    void this.saves.save(savedGameOf({ ...game, origin }, game.view, this.clock));
  }

  drop({ log }: LiveGame): void {
    this.keptHere.delete(log.id);
    void this.saves.discard(log.id);
    this.claims.release(log.id);
  }

  /** Takes those that a closed or reloaded tab left behind, the latest first. */
  async takeLeftovers(): Promise<{ game: LiveGame; isRecent: boolean }[]> {
    const leftovers = [];
    for (const { id } of (await this.saves.list()).filter(isDiscarded)) {
      const saved = this.keptHere.has(id) ? undefined : await this.claims.take(id);
      if (!saved || !isDiscarded(saved)) continue;
      const origin = { ...saved.origin, slot: saved.origin.slot.slice(PREFIX.length) };
      const isRecent = this.clock.date().getTime() - saved.savedAt < RECENT_MS;
      const game = { ...restoredGameOf({ ...saved, origin }), discardedAt: saved.savedAt };
      leftovers.push({ game, isRecent });
    }
    return leftovers;
  }
}
