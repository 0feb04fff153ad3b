import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import { MatIconButton } from '@angular/material/button';
import help from '@material-symbols/svg-400/rounded/help.svg';
import { Translator } from '../../i18n/translator';
import { figuresOf } from '../../ui/figures';
import { Icon } from '../../ui/icon';
import { EndSummary } from '../saving/summary';

/** A game's figures in one row, and what they mean at a press. */
@Component({
  selector: 'app-result-figures',
  imports: [Icon, MatIconButton],
  template: `
    <dl [class.explained]="explained()">
      @for (figure of figures(); track figure.name) {
        <div>
          <dt>{{ t(\`figures.\${figure.name}\`) }}</dt>
          <dd class="value">{{ figure.value }}</dd>
          @if (explained()) {
            <dd class="meaning">{{ t(\`meanings.\${figure.name}\`) }}</dd>
          }
        </div>
      }
    </dl>
    <button
      matIconButton
      [title]="t('result.meanings')"
      [attr.aria-label]="t('result.meanings')"
      [attr.aria-expanded]="explained()"
      (click)="explained.set(!explained())"
    >
      <app-icon [svg]="help" />
    </button>
  `,
  styleUrl: './result-figures.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ResultFigures {
  readonly summary = input.required<EndSummary>();

  protected readonly t = inject(Translator).t;
  protected readonly help = help;
  protected readonly figures = computed(() => figuresOf(this.summary()));
  protected readonly explained = signal(false);
}
