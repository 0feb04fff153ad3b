import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  resource,
} from '@angular/core';
import type { Review } from '../../core/solver/review/review';
import { guessesOf, luckOf } from '../../core/solver/review/guesses';
import { Translator } from '../../i18n/translator';

/** A game's guesses and its luck, as “1 in 12”. */
@Component({
  selector: 'app-luck-line',
  template: `{{ words() }}`,
  styles: `
    :host {
      display: block;
      min-height: 16px;
      color: var(--mat-sys-on-surface-variant);
      font: var(--mat-sys-body-small);
    }
  `,
  host: { 'data-testid': 'luck' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LuckLine {
  readonly review = input.required<Review | undefined>();

  private readonly translator = inject(Translator);
  private readonly texts = resource({ loader: () => this.translator.load('verdict') });

  protected readonly words = computed(() => {
    const [{ t, language }, review] = [this.translator, this.review()];
    if (!review || this.texts.status() !== 'resolved') return '';
    const count = guessesOf(review).length;
    if (!count) return t('luck.none');
    // Hundreds of guesses can take the product below the smallest number there is.
    const oneIn = 1 / Math.max(luckOf(review), 1e-300);
    const n = oneIn.toLocaleString(language(), {
      maximumSignificantDigits: oneIn < 1.1 ? 3 : 2,
      notation: oneIn < 1e9 ? 'standard' : 'scientific',
    });
    return t('luck.guesses', { count, odds: t('luck.oneIn', { n }) });
  });
}
