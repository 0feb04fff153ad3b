import { Injectable, computed, inject, resource, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { countClick, countClicks } from '../../core/engine/statistics/click-counts';
import { FIGURE_NAMES, NO_VALUE, figureText } from '../../core/engine/statistics/figure-text';
import { measureGame, pathLength } from '../../core/engine/statistics/figures';
import { summaryOf } from '../../core/records/summary-of';
import { GameStore } from '../../game';
import { formatSeconds } from '../../i18n/format';
import { BestTimes } from './best-times';

export const PANEL_FIGURES = [...FIGURE_NAMES, 'gap'] as const;
export type PanelFigure = (typeof PANEL_FIGURES)[number];

/**
 * The figures of the game on the screen. Until it ends there are only its clock and its clicks:
 * the others go by the mines, and even a count of wasted clicks would tell a wrong flag.
 */
@Injectable()
export class PanelFigures {
  private readonly store = inject(GameStore);
  private readonly bestTimes = inject(BestTimes);
  private readonly clicks = signal(countClicks(this.store.game()?.log));
  private readonly ended = computed(() => {
    const status = this.store.status();
    return status === 'won' || status === 'lost' ? this.store.game() : undefined;
  });
  private readonly final = computed(() => {
    const game = this.ended();
    return game && measureGame(game.log, pathLength(game.path));
  });
  private readonly bestMs = resource({
    params: this.ended,
    loader: ({ params }) => this.bestTimes.apartFrom(summaryOf(params, 0, '')),
  });

  constructor() {
    this.store
      .on('started', 'restored', 'moved')
      .pipe(takeUntilDestroyed())
      .subscribe((event) =>
        this.clicks.update((clicks) =>
          event.type === 'moved'
            ? countClick(clicks, event.move, event.game.position)
            : countClicks(event.game.log),
        ),
      );
  }

  /** Reading it in a template or a `computed` follows the game. */
  text(name: PanelFigure): string {
    const final = this.final();
    if (final) return name === 'gap' ? this.gap(final.estimatedMs) : figureText(name, final);
    if (name === 'time') return String(this.store.seconds());
    const isCount = name === 'left' || name === 'right' || name === 'chords';
    return isCount ? String(this.clicks()[name]) : NO_VALUE;
  }

  private gap(ms: number | null): string {
    const best = this.bestMs.value();
    if (ms === null || best === undefined) return NO_VALUE;
    return (ms < best ? '−' : '+') + formatSeconds(Math.abs(ms - best));
  }
}
