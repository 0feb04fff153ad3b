import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { GameStore } from '../../game';
import { Translator } from '../../i18n/translator';
import { MessagePage } from '../../ui/page/message-page';

/** For a board that the solver could not make. It has no Material, which may not load either. */
@Component({
  selector: 'app-load-failure',
  imports: [MessagePage, RouterLink],
  template: `
    <app-message-page [heading]="t('undealt.title')">
      <div role="alert">{{ t('undealt.text') }}</div>
      <button (click)="store.loadAgain()">{{ t('undealt.retry') }}</button>
      <a routerLink="/">{{ t('link.play') }}</a>
    </app-message-page>
  `,
  styles: `
    :host {
      display: contents;
    }

    button {
      padding: 10px 24px;
      border: 1px solid transparent;
      border-radius: 20px;
      background: var(--mat-sys-primary);
      color: var(--mat-sys-on-primary);
      cursor: pointer;
    }

    a {
      padding: 10px;
      color: var(--mat-sys-primary);
    }

    button,
    a {
      font: var(--mat-sys-label-large);
    }
  `,
  host: { '(window:online)': 'store.loadAgain()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LoadFailure {
  protected readonly t = inject(Translator).t;
  protected readonly store = inject(GameStore);
}
