import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { ChallengeButton } from '../../add-ons/challenge/challenge-button';
import { RaceStarter } from '../../add-ons/challenge/race-starter';
import { Translator } from '../../i18n/translator';
import { cleanName } from '../../core/records/player-name';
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

  private readonly starter = inject(RaceStarter);

  protected async race(): Promise<void> {
    const { game, player = '', summary, challenge } = this.replay;
    const rival = challenge ?? { game, name: cleanName(player), attempt: 1, isPractice: false };
    const starting = summary ? this.starter.againstOwn(game, summary) : this.starter.against(rival);
    this.isTooLong.set(!(await starting));
  }
}
