import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { PlayNavigator } from '../../links/play-navigator';
import { Translator } from '../../i18n/translator';
import { MessagePage } from '../../ui/page/message-page';
import { PageTitle } from '../../ui/page/page-title';

@Component({
  selector: 'app-exit-page',
  imports: [MatButton, RouterLink, MessagePage],
  template: `
    <app-message-page mood="smile" [heading]="t('exit.title')">
      <div>{{ t('exit.text') }}</div>
      <a matButton="filled" [routerLink]="wayBack()">{{ t('exit.back') }}</a>
    </app-message-page>
  `,
  styles: ':host { display: contents; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ExitPage {
  protected readonly t = inject(Translator).t;
  protected readonly wayBack = inject(PlayNavigator).wayBack;

  constructor() {
    inject(PageTitle).follow(() => this.t('menu.exit'));
  }
}
