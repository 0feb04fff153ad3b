import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { range } from 'es-toolkit';

/** Each piece turns from the last by the golden angle, which scatters them evenly. */
const GOLDEN_ANGLE = 137.5;

/** A flag for a win, a medal for a rank and a cup for a record, in a burst of confetti. */
@Component({
  selector: 'app-win-emblem',
  template: `
    <svg viewBox="0 0 40 40">
      @if (rank() === 1) {
        <path class="handles" d="M11 9H5c0 7 3 10 8 10M29 9h6c0 7-3 10-8 10" />
        <path class="gold" d="M10 5h20v9c0 6-3 10-8 11v5h5l2 6H11l2-6h5v-5c-5-1-8-5-8-11z" />
        <path
          class="shine"
          d="m20 8.5 1.7 3.6 3.9.5-2.9 2.7.8 3.9-3.5-1.9-3.5 1.9.8-3.9-2.9-2.7 3.9-.5z"
        />
      } @else if (rank()) {
        <path class="red" d="M9 2h8l3 6 3-6h8l-7 14h-8z" />
        <circle class="gold" cx="20" cy="25" r="12.5" />
        <text x="20" y="30">{{ rank() }}</text>
      } @else {
        <circle class="field" cx="20" cy="20" r="18" />
        <path class="red" d="M22 8v13L9 14.5z" />
        <path class="pole" d="M22 8v21M15 30h13" />
      }
    </svg>
    @for (piece of confetti(); track piece) {
      <i [style.--turn.deg]="piece * angle" [style.--reach]="1 + (piece % 7)"></i>
    }
  `,
  styleUrl: './win-emblem.scss',
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WinEmblem {
  /** On the leaderboard, from 1. */
  readonly rank = input<number>();

  protected readonly angle = GOLDEN_ANGLE;
  protected readonly confetti = computed(() => range(this.rank() === 1 ? 64 : 24));
}
