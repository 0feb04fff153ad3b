import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { Translator } from '../../i18n/translator';
import { MessagePage } from './message-page';

/** Says what is wrong with a link, and offers a game that works. */
@Component({
  selector: 'app-wrong-link',
  imports: [MatButton, RouterLink, MessagePage],
  template: `
    <app-message-page [heading]="t('link.title')">
      <div role="alert">{{ message() }}</div>
      <a matButton="filled" routerLink="/">{{ t('link.play') }}</a>
    </app-message-page>
  `,
  styles: ':host { display: contents; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WrongLink {
  readonly message = input.required<string>();

  protected readonly t = inject(Translator).t;
}
