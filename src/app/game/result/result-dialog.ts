import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  Signal,
  afterRenderEffect,
  computed,
  inject,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule, MatDialogRef } from '@angular/material/dialog';
import { isCellMove } from '../../core/engine/move';
import { commandFor } from '../../core/input/keys';
import { isInDialog } from '../../ui/dialogs';
import { figuresOf } from '../../ui/figures';
import { UndoOffer } from '../resume/undo-offer';
import { GameResult } from '../saving/result-saver';
import { GameStore } from '../game-store';
import { speakLoss } from '../speech/speak-move';
import { formatSeconds } from '../../i18n/format';
import { Translator } from '../../i18n/translator';
import { gradeOf } from './board-grade';
import { GameActions } from './game-actions';
import { HeroName } from './hero-name';
import { Extent, clearPosition, edgePosition } from './result-position';

const STRIP = { width: 1120, minScreen: 1000 };

export interface ResultData {
  /** It changes when storage answers late. */
  readonly result: Signal<GameResult>;
  /** What the dialog should not cover. */
  readonly area?: HTMLElement;
}

@Component({
  selector: 'app-result-dialog',
  imports: [MatButton, MatDialogModule, GameActions, HeroName],
  templateUrl: './result-dialog.html',
  styleUrl: './result-dialog.scss',
  host: { '(keydown)': 'dropHeldKey($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ResultDialog {
  private readonly translator = inject(Translator);
  private readonly data = inject<ResultData>(MAT_DIALOG_DATA);
  private readonly grade = gradeOf(this.data.result().game);
  private hadFreshKey = false;

  protected readonly t = this.translator.t;
  protected readonly dialog = inject(MatDialogRef);
  protected readonly store = inject(GameStore);
  protected readonly result = this.data.result;
  protected readonly summary = this.result().summary;
  protected readonly time = formatSeconds(this.summary.timeMs);
  protected readonly figures = figuresOf(this.summary);

  protected readonly description = computed(() => {
    const { t } = this;
    const { game, summary, place, streak, stored } = this.result();
    const lastMove = game.log.moves.findLast(isCellMove);
    const sentences = [
      ...(summary.result === 'lost' && lastMove ? speakLoss(t, game.position, lastMove) : []),
      place && t(place === 1 ? 'result.best' : 'result.place', { place }),
      summary.result === 'won' && summary.unranked && t(`result.unranked.${summary.unranked}`),
      this.grade && t('result.grade', { grade: t(`logic.${this.grade}`) }),
      streak && t('after.streak', { count: streak }),
      !stored && summary.unranked !== 'file' && t('result.notStored'),
    ];
    return this.translator.join(sentences.filter((sentence) => typeof sentence === 'string'));
  });

  constructor() {
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    const offer = inject(UndoOffer, { optional: true });
    // Other dialogs keep F2 to themselves, or it would throw a game away unseen.
    this.dialog.keydownEvents().subscribe((event) => {
      const command = isInDialog(event.target) && commandFor('game', event);
      // In the name's field, Ctrl+Z undoes typing.
      if (command === 'undo' && !(event.target instanceof HTMLInputElement)) offer?.undo();
      if (command !== 'restart') return;
      event.preventDefault();
      if (!event.repeat) this.store.restart();
    });
    let first: GameResult | undefined;
    afterRenderEffect(() => {
      const result = this.result();
      if (result !== (first ??= result)) host.querySelector<HTMLElement>('input')?.focus();
      const game = this.data.area?.getBoundingClientRect();
      const pane = host.closest<HTMLElement>('.result-pane');
      if (game && pane) this.keepClearOf(game, pane);
    });
  }

  /** The key that ended the game may still be down, and must not press a button or type a name. */
  protected dropHeldKey(event: KeyboardEvent): void {
    this.hadFreshKey ||= !event.repeat;
    if (!this.hadFreshKey) event.preventDefault();
  }

  /** A card where one fits, and otherwise, on a wide screen, a low strip under the game. */
  private keepClearOf(game: DOMRect, pane: HTMLElement): void {
    const screen = { width: innerWidth, height: innerHeight };
    const size = (): Extent => ({ width: pane.offsetWidth, height: pane.offsetHeight });
    if (!clearPosition(game, size(), screen) && screen.width >= STRIP.minScreen) {
      pane.classList.add('strip');
      this.dialog.updateSize(`${STRIP.width}px`);
    }
    this.dialog.updatePosition(clearPosition(game, size(), screen) ?? edgePosition(size(), screen));
  }
}
