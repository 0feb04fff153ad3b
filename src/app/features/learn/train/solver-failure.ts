import { ChangeDetectionStrategy, Component, inject, output } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { Translator } from '../../../i18n/translator';
import { MessagePage } from '../../../ui/page/message-page';

/** Stands in for a puzzle that the worker could not make. */
@Component({
  selector: 'app-solver-failure',
  imports: [MatButton, MessagePage],
  template: `
    <app-message-page [heading]="t('undealt.title')">
      <div role="alert">{{ t('coach.failed') }}</div>
      <button matButton="filled" (click)="retry.emit()">{{ t('undealt.retry') }}</button>
    </app-message-page>
  `,
  styles: ':host { display: contents; }',
  host: { '(window:online)': 'retry.emit()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SolverFailure {
  readonly retry = output();

  protected readonly t = inject(Translator).t;
}
