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
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { Board } from '../../../board/board';
import { CellNotes } from '../../../board/cell-view';
import { OFF_GRID } from '../../../core/engine/grid';
import { minesLeft } from '../../../core/engine/position';
import { wholeSeconds } from '../../../i18n/format';
import { sunkCells } from '../../../core/input/press';
import { StatusBar } from '../../../board/status-bar';
import { SettingsStore } from '../../../settings/settings-store';
import { ClicksDrawing } from '../clicks/clicks-drawing';
import { ClicksStore } from '../clicks/clicks-store';
import { SolutionPlayer } from '../clicks/solution-player';
import { moveNotes } from '../review/move-notes';
import { Playhead } from '../../../playback/playhead';
import { PointerTrail } from '../../../board/pointer-trail';
import { ReplayControls } from '../replay-controls';
import { ReviewStore } from '../review/review-store';
import { BoardTurn } from '../../../board/board-turn';

/** A log holds only the release, so a press is shown for this long before it. */
const PRESS_MS = 90;
const NO_NOTES: CellNotes = new Map();

/** The counters, the face and the board, as they were at the playhead. */
@Component({
  selector: 'app-replay-board',
  imports: [Board, ClicksDrawing, PointerTrail, StatusBar],
  template: `
    <app-status-bar
      [status]="position().status"
      [mines]="mines()"
      [seconds]="seconds()"
      [pressing]="!!press()"
    />
    <app-board
      [position]="position()"
      [pressed]="sunk()"
      [notes]="notes()"
      [cellSize]="size().turned && cellSize() === 'auto' ? turnedCell : cellSize()"
      [wholeWidth]="size().turned ?? false"
      [viewOnly]="true"
      [turned]="size().turned ?? false"
    >
      @if (clicks.isOpen()) {
        <app-clicks-drawing [size]="size()" />
      }
      @if (!solutionPlayer.position()) {
        <app-pointer-trail
          [size]="size()"
          [timeline]="playhead.timeline"
          [at]="pointerTime()"
          [ringedCell]="playhead.playing() ? undefined : playhead.next()?.cell"
        />
      }
    </app-board>
  `,
  styleUrl: './replay-board.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ReplayBoard {
  readonly board = viewChild.required(Board);

  protected readonly cellSize = inject(SettingsStore).cellSize;
  protected readonly playhead = inject(Playhead);
  protected readonly clicks = inject(ClicksStore);
  protected readonly solutionPlayer = inject(SolutionPlayer);
  private readonly reviewStore = inject(ReviewStore);
  private readonly turn = inject(BoardTurn);
  protected readonly size = computed(() => this.turn.drawn(this.playhead.game.rules));
  /** A turned board fills the width and scrolls: to fit the height, it would be too small to read. */
  protected readonly turnedCell = 32;

  protected readonly press = computed(() => {
    const next = this.playhead.playing() ? this.playhead.next() : undefined;
    if (!next || next.kind === 'mark' || next.cell === OFF_GRID) return undefined;
    return next.at - this.playhead.at() <= PRESS_MS ? next : undefined;
  });

  protected readonly position = computed(
    () => this.solutionPlayer.position() ?? this.playhead.position(),
  );
  protected readonly mines = computed(() => minesLeft(this.position()));
  protected readonly seconds = computed(() =>
    this.solutionPlayer.showing() === 'shortest' ? 0 : wholeSeconds(this.playhead.at()),
  );
  /** On a click and on the final board, the pointer would hide the very cells that matter. */
  protected readonly pointerTime = computed(() => {
    const { playing, next, at } = this.playhead;
    return playing() || at() < (next()?.at ?? 0) ? at() : undefined;
  });
  protected readonly sunk = computed(() => {
    const press = this.press();
    const sinks = press?.kind === 'chord' ? 'block' : 'cell';
    return sunkCells(this.position(), press && { cell: press.cell, sinks });
  });
  protected readonly notes = computed(() => {
    const move = this.reviewStore.move();
    return move && !this.clicks.isOpen() ? moveNotes(move, this.reviewStore.proofs()) : NO_NOTES;
  });

  constructor() {
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    inject(ReplayControls)
      .jumps$.pipe(takeUntilDestroyed())
      .subscribe(() => host.scrollIntoView({ block: 'nearest' }));
    afterRenderEffect(() => {
      const { outcome } = this.position();
      const blast = outcome.kind === 'exploded' ? outcome.exploded[0] : OFF_GRID;
      const { next } = this.solutionPlayer.position() ? this.solutionPlayer : this.playhead;
      const cell = next()?.cell ?? blast;
      if (cell !== OFF_GRID) untracked(() => this.board().follow(cell));
    });
  }
}
