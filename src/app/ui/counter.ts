import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';

/** The seven bars, lettered as on a real display: a to f clockwise from the top, then g. */
const BARS: Readonly<Record<string, string>> = {
  a: 'M1.6 0h8.8L8.6 2.6H3.4z',
  b: 'M11.4 .4 12 1v8.6l-1 1-1.6-1.4v-6z',
  c: 'M11.4 21.6 12 21v-8.6l-1-1-1.6 1.4v6z',
  d: 'M1.6 22h8.8l-1.8-2.6H3.4z',
  e: 'M.6 21.6 0 21v-8.6l1-1 1.6 1.4v6z',
  f: 'M.6 .4 0 1v8.6l1 1 1.6-1.4v-6z',
  g: 'M1.7 11l1.5-1.3h5.6l1.5 1.3-1.5 1.3H3.2z',
};
const DIGITS = 'abcdef bc abdeg abcdg bcfg acdfg acdefg abc abcdefg abcdfg'.split(' ');

const draw = (bars: string): string => Array.from(bars, (bar) => BARS[bar]).join('');

/** A seven-segment display of three places, and more when the number needs them. */
@Component({
  selector: 'app-counter',
  template: `
    @for (place of places(); track $index) {
      <svg viewBox="-1.5 0 15 22" aria-hidden="true" [attr.data-digit]="place.sign">
        <path class="unlit" [attr.d]="allBars" />
        <path [attr.d]="place.lit" />
      </svg>
    }
  `,
  styleUrl: './counter.scss',
  host: { role: 'img', '[attr.aria-label]': 'label()', '[attr.data-value]': 'value()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Counter {
  readonly value = input.required<number>();
  readonly label = input.required<string>();

  protected readonly allBars = draw(DIGITS[8]);
  protected readonly places = computed(() => {
    const minus = this.value() < 0 ? '-' : '';
    const digits = String(Math.abs(this.value())).padStart(3 - minus.length, '0');
    return Array.from(minus + digits, (sign) => ({
      sign,
      lit: draw(sign === '-' ? 'g' : DIGITS[Number(sign)]),
    }));
  });
}
