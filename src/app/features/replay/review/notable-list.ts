import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  afterRenderEffect,
  computed,
  inject,
  viewChild,
} from '@angular/core';
import { Translator } from '../../../i18n/translator';
import { percentOf } from '../../../core/solver/proof/hint-words';
import type { JudgedMove } from '../../../core/solver/review/review';
import { VERDICTS, isGuess } from '../../../core/solver/review/verdict';
import { ReplayControls } from '../replay-controls';
import { tenths } from './review-words';
import { VerdictIcon, IconKind } from '../../../ui/verdict-icon';
import { ReviewStore } from './review-store';

/** The buttons and keys reach every notable move, however many there are. */
const MAX_LISTED = 100;

interface Entry {
  readonly move: JudgedMove;
  readonly kind: IconKind;
  readonly detail: string;
}

/** How many moves got each verdict, and the ones to jump to. */
@Component({
  selector: 'app-notable-list',
  imports: [VerdictIcon],
  templateUrl: './notable-list.html',
  styleUrl: './notable-list.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NotableList {
  protected readonly t = inject(Translator).t;
  protected readonly reviewStore = inject(ReviewStore);
  protected readonly controls = inject(ReplayControls);
  protected readonly tenths = tenths;

  private readonly list = viewChild.required<ElementRef<HTMLElement>>('list');

  protected readonly verdicts = computed(() =>
    VERDICTS.filter((verdict) => verdict !== 'first-click').filter(
      (verdict) => this.reviewStore.review()?.counts[verdict],
    ),
  );
  protected readonly entries = computed(() =>
    this.reviewStore
      .notable()
      .slice(-MAX_LISTED)
      .map((move) => this.entryOf(move)),
  );

  constructor() {
    afterRenderEffect(() => {
      const current = this.reviewStore.move();
      const list = this.list().nativeElement;
      const row = list.children.item(this.entries().findIndex(({ move }) => move === current));
      if (!row) return;
      // `scrollIntoView` would scroll the page too, away from the board.
      const [inner, outer] = [row.getBoundingClientRect(), list.getBoundingClientRect()];
      list.scrollTop +=
        Math.min(0, inner.top - outer.top) + Math.max(0, inner.bottom - outer.bottom);
    });
  }

  private entryOf(move: JudgedMove): Entry {
    const { verdict, risk, gap } = move;
    if (verdict === 'safe' && !move.wasSaved) {
      return { move, kind: 'hesitation', detail: this.t('replay.seconds', { time: tenths(gap) }) };
    }
    if (move.wasSaved) return { move, kind: verdict, detail: this.t('review.saved') };
    const detail = isGuess(verdict) ? this.t('review.risk', { percent: percentOf(risk) }) : '';
    return { move, kind: verdict, detail };
  }
}
