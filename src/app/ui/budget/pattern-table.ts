import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { PATTERNS, Spendings } from '../../core/coach/time/parts';
import { Translator } from '../../i18n/translator';
import { secondsEach } from './seconds';

/** How long each pattern took to recognise, with a link to its timed puzzles. */
@Component({
  selector: 'app-pattern-table',
  imports: [RouterLink],
  templateUrl: './pattern-table.html',
  styleUrl: './pattern-table.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PatternTable {
  /** Of an average game. */
  readonly spendings = input.required<Spendings>();
  readonly games = input(1);

  protected readonly t = inject(Translator).t;
  protected readonly rows = computed(() =>
    PATTERNS.map((theme) => {
      const spent = this.spendings()[theme];
      return { theme, times: Math.round(spent.clicks * this.games()), each: secondsEach(spent) };
    }).filter(({ times }) => times),
  );
}
