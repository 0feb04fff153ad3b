import { Injectable, inject } from '@angular/core';
import { Router } from '@angular/router';
import { Game } from '../../core/engine/game';
import { Challenge } from '../../core/formats/challenge/challenge';
import { writeChallenge } from '../../core/formats/challenge/challenge-link';
import { GameSummary } from '../../core/records/schema';
import { ownChallenge } from './own-challenge';
import { Tries } from '../../storage/known-boards';

/** Opens a race against a won game. Each method resolves to false for one too long for a link. */
@Injectable({ providedIn: 'root' })
export class RaceStarter {
  private readonly router = inject(Router);
  private readonly tries = inject(Tries);

  async againstOwn(game: Game, summary: GameSummary): Promise<boolean> {
    const attempt = await this.tries.numberOf(game, summary);
    this.tries.noteFinished(game, summary);
    return this.against(ownChallenge(game, summary, summary.name, attempt));
  }

  async against(challenge: Challenge): Promise<boolean> {
    const data = writeChallenge(challenge);
    if ('error' in data) return false;
    // The player's language, and not a list's filters.
    const lang = this.router.routerState.snapshot.root.queryParamMap.get('lang');
    await this.router.navigate(['/race'], { fragment: data.value, queryParams: { lang } });
    return true;
  }
}
