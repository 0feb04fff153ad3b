import {
  ChangeDetectionStrategy,
  Component,
  DestroyRef,
  ElementRef,
  afterNextRender,
  afterRenderEffect,
  computed,
  inject,
  input,
  signal,
  untracked,
  viewChild,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { fromEvent } from 'rxjs';
import { Board } from '../../board/board';
import { CELL_STATES } from '../../core/engine/cell';
import { startPosition } from '../../core/engine/position';
import { boardNotes } from '../assist/board-notes';
import { GameService } from '../game-service';
import { FocusRequest, GameStore } from '../game-store';
import { Hints } from '../assist/hints';
import { OddsOverlay } from '../assist/odds-overlay';
import { Round } from '../live-game';
import { Rounds } from '../game-source';
import { Gesture } from '../../core/input/touch';
import { SettingsStore } from '../../settings/settings-store';
import { dialogHasFocus } from '../../ui/dialogs';
import { BoardCover } from './board-cover';
import { Commands } from '../game-keys';
import { BoardCaption } from './board-caption';
import { Cue, HoldCue } from './hold-cue';
import { ReadingButtons } from './reading-buttons';
import { ResultPresenter } from '../result/result-presenter';
import { StatusBar } from '../../board/status-bar';

/** The counters, the face and the board, joined to the game. */
@Component({
  selector: 'app-game-area',
  imports: [Board, BoardCover, BoardCaption, HoldCue, ReadingButtons, StatusBar],
  providers: [Commands, ResultPresenter],
  templateUrl: './game-area.html',
  styleUrl: './game-area.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GameArea {
  readonly round = input.required<Round>();

  protected readonly store = inject(GameStore);
  protected readonly settings = inject(SettingsStore);
  protected readonly rounds = inject(Rounds);

  private readonly hints = inject(Hints);
  private readonly overlay = inject(OddsOverlay);
  private readonly board = viewChild.required(Board);
  private readonly boardHost = viewChild.required<Board, ElementRef<HTMLElement>>(Board, {
    read: ElementRef,
  });

  protected readonly paused = computed(() => this.store.phase() === 'paused');
  protected readonly covered = computed(() => !['live', 'loading'].includes(this.store.phase()));
  /** A paused board holds no numbers at all, so that nothing can read them. */
  protected readonly shown = computed(() => {
    const { game, position } = this.round();
    return this.paused() ? startPosition(game.rules) : position;
  });
  protected readonly notes = computed(() =>
    boardNotes(this.round(), this.hints.shown(), this.overlay.odds()),
  );
  protected readonly cues = signal<readonly Cue[]>([]);

  constructor() {
    const [game, commands] = [inject(GameService), inject(Commands)];
    const destroyRef = inject(DestroyRef);
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    inject(ResultPresenter).keepClearOf(host);

    afterNextRender(() => {
      const board = this.board();
      const [frame, grid] = [board.frame().nativeElement, board.grid().nativeElement];
      game
        .connect({
          host: this.boardHost().nativeElement,
          frame,
          grid,
          cellOf: (target) => board.cellOf(target),
        })
        .pipe(takeUntilDestroyed(destroyRef))
        .subscribe((gesture) => this.show(gesture));
      fromEvent<KeyboardEvent>(host.ownerDocument, 'keydown')
        .pipe(takeUntilDestroyed(destroyRef))
        .subscribe((event) => commands.handleKey(event, board.cellOf(event.target)));
    });
    afterRenderEffect(() => {
      const request = this.store.focusRequest();
      if (request) untracked(() => this.focus(request));
    });
    afterRenderEffect(() => {
      const hint = this.hints.shown();
      const { area = [] } = hint?.highlights ?? {};
      untracked(() => this.pointAt(hint?.cell, area.at(area.length >> 1)));
    });
  }

  private show(gesture: Gesture): void {
    if (gesture.kind === 'view') return this.board().viewport().change(gesture);
    const position = this.store.position();
    const didSomething = position && ['marked', 'opened'].includes(position.outcome.kind);
    if (gesture.kind !== 'hold' || !didSomething || !(gesture.cell in position.cells)) return;
    this.cues.set([{ ...gesture, state: CELL_STATES[position.cells[gesture.cell]] }]);
    navigator.vibrate?.(20);
  }

  private focus({ cell }: FocusRequest): void {
    if (this.covered() || dialogHasFocus()) return;
    this.board().focus(cell);
    if (cell !== undefined) this.board().reveal(cell);
  }

  /** A hint that names its cell takes the keyboard there, ready to open it. */
  private pointAt(named: number | undefined, nearby: number | undefined): void {
    if (named !== undefined) this.focus({ cell: named });
    else if (nearby !== undefined) this.board().reveal(nearby);
  }
}
