import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { groupBy, uniq } from 'es-toolkit';
import { DrawnSize, screenSize, turnPoint } from '../../../board/turn';
import { PATH_UNITS_PER_CELL } from '../../../core/engine/game';
import { OFF_GRID } from '../../../core/engine/grid';
import { middleOfCell } from '../../../core/engine/grid-point';
import { Playhead } from '../../../playback/playhead';
import { MARK_SHAPES, MarkKind } from './click-marks';
import { ClicksStore } from './clicks-store';
import { SolutionPlayer } from './solution-player';

interface Mark {
  readonly kind: MarkKind;
  readonly cell: number;
}

/** Drawn over the grid: a solution's clicks, or the game's waste so far. */
@Component({
  selector: 'app-clicks-drawing',
  template: `
    <svg [attr.viewBox]="viewBox()">
      @for (path of paths(); track path.kind) {
        <path class="halo" [attr.d]="path.outline" />
        <path [attr.data-mark]="path.kind" [attr.d]="path.outline" />
      }
    </svg>
  `,
  styleUrl: './clicks-drawing.scss',
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ClicksDrawing {
  readonly size = input.required<DrawnSize>();

  private readonly playhead = inject(Playhead);
  private readonly store = inject(ClicksStore);
  private readonly player = inject(SolutionPlayer);

  protected readonly viewBox = computed(() => {
    const { rows, cols } = screenSize(this.size());
    return [0, 0, cols, rows].map((cells) => cells * PATH_UNITS_PER_CELL).join(' ');
  });
  private readonly marks = computed((): readonly Mark[] => {
    const [moves, next] = [this.player.solution()?.moves, this.player.next()];
    if (moves && next) return [...moves.slice(this.player.played()), { ...next, kind: 'next' }];
    // On the final board the flags stand for themselves.
    if (moves) return moves.filter(({ kind }) => kind !== 'mark');
    if (this.player.showing() !== 'game') return [];
    const here = this.playhead.index();
    return (this.store.waste() ?? [])
      .filter(({ index, cell }) => index <= here && cell !== OFF_GRID)
      .map(({ waste, cell }) => ({ kind: `wasted-${waste}`, cell }));
  });
  /** One path for each kind, however many clicks there are. */
  protected readonly paths = computed(() =>
    Object.values(groupBy(this.marks(), ({ kind }) => kind)).map((marks) => {
      const [{ kind }] = marks;
      const cells = uniq(marks.map(({ cell }) => cell));
      return { kind, outline: cells.map((cell) => this.moveTo(cell) + MARK_SHAPES[kind]).join('') };
    }),
  );

  private moveTo(cell: number): string {
    const { x, y } = middleOfCell(this.size(), cell);
    return `M${turnPoint(this.size().turned, x, y).join(' ')}`;
  }
}
