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
import { CellNotes } from '../../../board/cell-view';
import { OFF_GRID } from '../../../core/engine/grid';
import { wholeSeconds } from '../../../i18n/format';
import { sunkCells } from '../../../core/input/press';
import { StatusBar } from '../../../board/status-bar';
import { FittedBoard } from '../fitted-board';
import { moveNotes } from '../review/move-notes';
import { Playhead } from '../../../playback/playhead';
import { PointerTrail } from '../../../board/pointer-trail';
import { ReplayControls } from './replay-controls';
import { ReviewStore } from '../review/review-store';

/** A log holds only the release, so a press is shown for this long before it. */
const PRESS_MS = 90;
const NO_NOTES: CellNotes = new Map();

/** The counters, the face and the board, as they were at the playhead. */
@Component({
  selector: 'app-replay-board',
  imports: [FittedBoard, PointerTrail, StatusBar],
  templateUrl: './replay-board.html',
  styleUrl: './replay-board.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ReplayBoard {
  private readonly playback = inject(Playhead);
  private readonly study = inject(ReviewStore);
  private readonly board = viewChild.required(FittedBoard);

  protected readonly press = computed(() => {
    const next = this.playback.playing() ? this.playback.next() : undefined;
    if (!next || next.kind === 'mark' || next.cell === OFF_GRID) return undefined;
    return next.at - this.playback.at() <= PRESS_MS ? next : undefined;
  });

  protected readonly position = this.playback.position;
  protected readonly seconds = computed(() => wholeSeconds(this.playback.at()));
  protected readonly sunk = computed(() => {
    const press = this.press();
    const sinks = press?.kind === 'chord' ? 'block' : 'cell';
    return sunkCells(this.position(), press && { cell: press.cell, sinks });
  });
  protected readonly notes = computed(() => {
    const move = this.study.move();
    return move ? moveNotes(this.playback.game.rules, move, this.study.proofs()) : NO_NOTES;
  });

  constructor() {
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    inject(ReplayControls)
      .jumps$.pipe(takeUntilDestroyed())
      .subscribe(() => host.scrollIntoView({ block: 'nearest' }));
    afterRenderEffect(() => {
      const { outcome } = this.position();
      const blast = outcome.kind === 'exploded' ? outcome.exploded[0] : OFF_GRID;
      const cell = this.playback.next()?.cell ?? blast;
      if (cell !== OFF_GRID) untracked(() => this.board().follow(cell));
    });
  }
}
