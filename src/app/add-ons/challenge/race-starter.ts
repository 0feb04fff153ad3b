import { Injectable, inject } from '@angular/core';
import { Router } from '@angular/router';
import { Game } from '../../core/engine/game';
import { Challenge } from '../../core/formats/challenge/challenge';
import { writeChallenge } from '../../core/formats/challenge/challenge-link';
import { GameSummary } from '../../core/records/schema';
import { eventsOfSummary } from '../../core/records/standing';
import { KnownBoards } from '../../storage/known-boards';
import { ownChallenge } from './own-challenge';

/** Opens a race against a won game. Each method resolves to false for one too long for a link. */
@Injectable({ providedIn: 'root' })
export class RaceStarter {
  private readonly router = inject(Router);
  private readonly boards = inject(KnownBoards);

  async againstOwn(game: Game, summary: GameSummary): Promise<boolean> {
    // A game from before the memory of boards is noted now.
    this.boards.note(game, ...eventsOfSummary(game, summary));
    return this.against(
      ownChallenge(game, summary.name, await this.boards.standingOf(game, summary)),
    );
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
