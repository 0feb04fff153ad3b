import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { Router } from '@angular/router';
import { Challenge } from '../../core/formats/challenge/challenge';
import { writeChallenge } from '../../core/formats/challenge/challenge-link';
import { ChallengeButton } from '../../game/race/challenge-button';
import { ownChallenge } from '../../game/race/own-challenge';
import { Tries } from '../../game/race/tries';
import { Translator } from '../../i18n/translator';
import { cleanName } from '../../storage/player-name';
import { ReplaySource } from './replay';

/** For a won game: races it, and sends it to a friend if it is the player's own. */
@Component({
  selector: 'app-race-buttons',
  imports: [ChallengeButton, MatButton],
  template: `
    @if (isTooLong()) {
      <p role="alert">{{ t('challenge.tooLong') }}</p>
    }
    <button matButton="outlined" (click)="race()">{{ t('race.raceThis') }}</button>
    @if (replay.summary; as summary) {
      <app-challenge-button look="outlined" [game]="replay.game" [summary]="summary" />
    }
  `,
  styles: `
    :host {
      --mat-button-outlined-horizontal-padding: 12px;
      --mat-button-outlined-container-height: 36px;
      --mat-button-outlined-touch-target-size: 36px;
      --challenge-flex: 1 0 auto;

      display: flex;
      flex: none;
      flex-wrap: wrap;
      gap: 8px;
    }

    p {
      width: 100%;
      margin: 0;
    }

    button {
      flex: 1 0 auto;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RaceButtons {
  protected readonly t = inject(Translator).t;
  protected readonly replay = inject(ReplaySource).replay();
  protected readonly isTooLong = signal(false);

  private readonly router = inject(Router);
  private readonly tries = inject(Tries);

  protected async race(): Promise<void> {
    const { game, summary } = this.replay;
    const data = writeChallenge(await this.challenge());
    if ('error' in data) return this.isTooLong.set(true);
    if (summary) this.tries.noteFinished(game, summary);
    await this.router.navigate(['/race'], {
      fragment: data.value,
      queryParamsHandling: 'preserve',
    });
  }

  private async challenge(): Promise<Challenge> {
    const { game, player = '', summary, challenge } = this.replay;
    if (summary)
      return ownChallenge(game, summary, player, await this.tries.numberOf(game, summary));
    return challenge ?? { game, name: cleanName(player), attempt: 1, isPractice: false };
  }
}
