import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { rxResource } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { BoardCover } from '../../../add-ons/cover/board-cover';
import { PointerKeys } from '../../../add-ons/pointer-keys/pointer-keys';
import { flagModeToggle } from '../../../add-ons/speech/flag-mode';
import { ReadingButtons } from '../../../add-ons/speech/reading-buttons';
import { highlightNotes } from '../../../board/highlights';
import { StatusBar } from '../../../board/status-bar';
import { countedClicks, isWasted } from '../../../core/coach/time/counted-clicks';
import { minesLeft } from '../../../core/engine/position';
import { GameBoard, GameStore, shownGame } from '../../../game';
import { Translator } from '../../../i18n/translator';
import { SettingsStore } from '../../../settings/settings-store';
import { valueOf } from '../../../ui/signals';
import { Coach } from '../../../workers/coach';

/** The game, with its clicks counted against the fewest found, and each waste as it happens. */
@Component({
  selector: 'app-par-board',
  imports: [BoardCover, GameBoard, MatButton, PointerKeys, ReadingButtons, RouterLink, StatusBar],
  templateUrl: './par-board.html',
  styleUrl: './par-board.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ParBoard {
  private readonly coach = inject(Coach);
  private readonly game = shownGame();

  protected readonly t = inject(Translator).t;
  protected readonly store = inject(GameStore);
  protected readonly settings = inject(SettingsStore);
  protected readonly toggleFlagMode = flagModeToggle();
  protected readonly status = computed(() => this.game().position.status);
  protected readonly mines = computed(() => minesLeft(this.game().position));

  private readonly log = computed(() => this.game().log);
  private readonly layout = computed(() => this.log().layout ?? undefined);
  protected readonly fewest = rxResource({
    params: this.layout,
    stream: () => this.coach.run('fewestClicks', { game: { ...this.log(), moves: [] } }),
  });
  protected readonly par = computed(() => valueOf(this.fewest)?.clicks);
  protected readonly clicks = computed(() => countedClicks(this.log(), () => 'opened' as const));
  /**
   * A flag on a safe cell is left out until the game ends: to show it at once
   * would tell where the mines are.
   */
  protected readonly wasted = computed(() => {
    const isOver = this.status() === 'won' || this.status() === 'lost';
    const wasted = this.clicks().flatMap((click) => (isWasted(click) ? [click] : []));
    return isOver ? wasted : wasted.filter(({ isFirstFlag }) => !isFirstFlag);
  });
  protected readonly notes = computed(() =>
    highlightNotes({ area: this.wasted().map(({ cell }) => cell) }),
  );
  protected readonly words = computed(() => {
    const [t, par, count] = [this.t, this.par(), this.clicks().length];
    if (this.status() === 'won' && par !== undefined) {
      return count > par
        ? t('budget.par.over', { count: count - par, par })
        : t('budget.par.met', { par });
    }
    if (this.fewest.error()) return t('coach.failed');
    const last = this.wasted().at(-1);
    return last
      ? t(`budget.par.waste.${last.part}`, { click: this.clicks().indexOf(last) + 1 })
      : '';
  });
}
