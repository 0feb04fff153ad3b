import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  afterRenderEffect,
  computed,
  inject,
  untracked,
  viewChild,
} from '@angular/core';
import { StatusBar } from '../../board/status-bar';
import { isFinished, minesLeft } from '../../core/engine/position';
import { GameBoard, GameStore, shownGame } from '../../game';
import { TOUCH_SCREEN, mediaMatches } from '../../platform/media';
import { SettingsStore } from '../../settings/settings-store';
import { pageKeys } from '../../ui/page/page-keys';
import { BoardCover } from '../cover/board-cover';
import { boardNotes } from '../hints/board-notes';
import { Hints } from '../hints/hints';
import { OddsOverlay } from '../hints/odds-overlay';
import { ResultPresenter } from '../result/result-presenter';
import { gameShortcuts } from '../shortcuts/game-shortcuts';
import { ReadingButtons } from '../speech/reading-buttons';
import { SpeedCorner } from '../speed-panel/speed-corner';
import { UndoButton } from '../undo/undo-button';
import { LossCoach } from '../verdict/loss-coach';
import { BoardCaption } from './board-caption';
import { ThumbBar } from './thumb-bar';

/** The whole classic game: counters, face, board and result. It needs hints, records and undo. */
@Component({
  selector: 'app-game-area',
  imports: [
    BoardCaption,
    BoardCover,
    GameBoard,
    ReadingButtons,
    SpeedCorner,
    StatusBar,
    ThumbBar,
    UndoButton,
  ],
  providers: [LossCoach, ResultPresenter],
  template: `
    <div class="console" [class.flag-mode]="store.flagMode()">
      <app-status-bar
        [status]="status()"
        [mines]="mines()"
        [seconds]="store.seconds()"
        [pressing]="store.pressing()"
        [playable]="true"
        (restart)="store.restart()"
      >
        @defer (on timer(0ms)) {
          <app-undo-button />
        }
      </app-status-bar>
      <app-game-board
        #gameBoard
        [notes]="notes()"
        [earlier]="coach.studied()?.before"
        [wholeWidth]="isTouch() && settings.wholeWidth()"
      >
        @defer (on timer(0ms)) {
          @if (gameBoard.covered()) {
            <app-board-cover />
          }
        }
      </app-game-board>
    </div>
    <div class="speed">
      @defer (on timer(0ms)) {
        <app-speed-corner />
      }
    </div>
    <div class="below">
      <!-- Whatever has Material buttons loads just after the board. -->
      @defer (on timer(0ms)) {
        <app-reading-buttons />
        <app-board-caption [board]="gameBoard.board()" />
        <div class="art-preload visually-hidden"></div>
      }
    </div>
    @if (isTouch() && !isOver()) {
      @defer (on immediate) {
        <app-thumb-bar [board]="gameBoard.board()" />
      }
    }
  `,
  styleUrl: './game-area.scss',
  host: {
    '[class.with-panel]': 'settings.speedPanel()',
    '[class.over]': 'isOver()',
    '[class.left-thumb]': 'settings.thumb() === "left"',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GameArea {
  protected readonly game = shownGame();

  private readonly hints = inject(Hints);
  private readonly overlay = inject(OddsOverlay);
  private readonly gameBoard = viewChild.required(GameBoard);

  protected readonly store = inject(GameStore);
  protected readonly settings = inject(SettingsStore);
  protected readonly coach = inject(LossCoach);
  protected readonly isTouch = mediaMatches(TOUCH_SCREEN);
  protected readonly status = computed(() => this.game().position.status);
  protected readonly mines = computed(() => minesLeft(this.game().position));
  protected readonly isOver = computed(() => isFinished(this.game().position));
  protected readonly notes = computed(() =>
    boardNotes(this.game(), this.hints.shown(), this.overlay.odds()),
  );

  constructor() {
    const area = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    inject(ResultPresenter).keepClearOf({ area, board: () => this.gameBoard().board() });
    const onKey = gameShortcuts();
    pageKeys('game').subscribe(({ event }) => onKey(event));
    afterRenderEffect(() => {
      const { cell, highlights: { area = [] } = {} } = this.hints.shown() ?? {};
      const middle = cell ?? area.at(area.length >> 1);
      if (middle !== undefined) untracked(() => this.gameBoard().board().reveal(middle));
    });
  }
}
