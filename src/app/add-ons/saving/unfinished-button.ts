import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { Translator } from '../../i18n/translator';
import { UnfinishedGames } from './unfinished-games';

@Component({
  selector: 'app-unfinished-button',
  imports: [MatButton],
  template: `<button matButton (click)="games.show()">{{ t('unfinished.open') }}</button>`,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class UnfinishedButton {
  protected readonly t = inject(Translator).t;
  protected readonly games = inject(UnfinishedGames);
}
