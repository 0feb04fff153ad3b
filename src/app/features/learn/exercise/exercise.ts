import {
  ChangeDetectionStrategy,
  Component,
  afterRenderEffect,
  computed,
  inject,
  input,
  untracked,
  viewChild,
} from '@angular/core';
import { MatIconButton } from '@angular/material/button';
import flagFilled from '@material-symbols/svg-400/rounded/flag-fill.svg';
import flag from '@material-symbols/svg-400/rounded/flag.svg';
import { BoardCover } from '../../../add-ons/cover/board-cover';
import { flagModeToggle } from '../../../add-ons/speech/flag-mode';
import { PointerKeys } from '../../../add-ons/pointer-keys/pointer-keys';
import { ReadingButtons } from '../../../add-ons/speech/reading-buttons';
import { CellNotes } from '../../../board/cell-view';
import { ProofView } from '../../../board/proof/proof-view';
import { minesLeft } from '../../../core/engine/position';
import type { Proof } from '../../../core/solver/proof/proof';
import { GameBoard, GameStore, shownGame } from '../../../game';
import { Translator } from '../../../i18n/translator';
import { mediaMatches } from '../../../platform/media';
import { SettingsStore } from '../../../settings/settings-store';
import { Counter } from '../../../ui/counter';
import { Face, Mood } from '../../../ui/face';
import { Icon } from '../../../ui/icon';
import { onePressPerGesture } from '../../../ui/one-press';

/** On a large screen a small board gets larger cells than a game's, to fill this many pixels. */
const STAGE = 400;
const LARGEST_CELL = 60;

/**
 * The route's game, with a coach beside or below it. Its content is the coach's words; an element
 * with `slot="top"` goes above the board, and those with `slot="action"` go last.
 */
@Component({
  selector: 'app-exercise',
  imports: [
    BoardCover,
    Counter,
    Face,
    GameBoard,
    Icon,
    MatIconButton,
    PointerKeys,
    ProofView,
    ReadingButtons,
  ],
  templateUrl: './exercise.html',
  styleUrl: './exercise.scss',
  host: { '[class.proving]': 'proof()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Exercise {
  readonly notes = input<CellNotes>(new Map());
  /** Cells to scroll to, on a board that is too large to show whole. */
  readonly inView = input<readonly number[]>([]);
  readonly mood = input<Mood>('smile');
  /** About the position on the board. It is spoken as it appears, after `proofLead`. */
  readonly proof = input<Proof | readonly Proof[]>();
  readonly proofLead = input('');

  protected readonly t = inject(Translator).t;
  protected readonly store = inject(GameStore);
  protected readonly icons = { flag, flagFilled };
  protected readonly toggleFlagMode = flagModeToggle();
  protected readonly mines = computed(() => minesLeft(this.game().position));

  private readonly game = shownGame();
  private readonly gameBoard = viewChild.required(GameBoard);
  protected readonly settings = inject(SettingsStore);
  private readonly isRoomy = mediaMatches('(width >= 860px) and (height >= 660px)');

  protected readonly cellSize = computed(() => {
    if (!this.isRoomy() || this.settings.cellSize() !== 'auto') return undefined;
    const { rows, cols } = this.game().position;
    const fit = Math.min(LARGEST_CELL, Math.floor(STAGE / Math.max(rows, cols)));
    return fit >= 40 ? fit : undefined;
  });

  constructor() {
    onePressPerGesture();
    afterRenderEffect((onCleanup) => {
      const [cells, board] = [this.inView(), untracked(this.gameBoard).board()];
      if (!cells.length) return;
      // A new board first measures its room and scrolls to its corner.
      const frame = requestAnimationFrame(() => board.show(cells));
      onCleanup(() => cancelAnimationFrame(frame));
    });
  }
}
