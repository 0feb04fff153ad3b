import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule, MatDialogRef } from '@angular/material/dialog';
import { clamp } from 'es-toolkit/math/clamp';
import { MAX_SIDE } from '../../../core/engine/grid';
import { LEVELS, Range } from '../../../core/engine/levels';
import { readWholeNumber } from '../../../core/engine/typed-text';
import type { Area, PictureGrid } from '../../../core/picture/pixels';
import { Translator } from '../../../i18n/translator';
import { Screenshot } from '../draft';
import { PicturePart, bitmapOf } from './picture-part';

export interface GridQuestion {
  readonly screenshot: Screenshot;
  /** The grid that was found, if any. */
  readonly grid?: PictureGrid;
}

type Field = keyof PictureGrid;

const FIELDS = ['rows', 'cols', 'left', 'top', 'right', 'bottom'] as const;
const CORNERS = [
  { name: 'first', x: 'left', y: 'top' },
  { name: 'last', x: 'right', y: 'bottom' },
] as const;
type Corner = (typeof CORNERS)[number];

const ARROWS: Readonly<Partial<Record<string, readonly [number, number]>>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const LONG_STEP = 10;
/** No number can be told apart in fewer pixels. */
const MIN_CELL = 4;
/** How far around a corner its close-up shows, in pixels. */
const CLOSE_UP = 24;

/** Lets the player say where the board is in a picture, and how many cells it has. */
@Component({
  selector: 'app-grid-dialog',
  imports: [MatButton, MatDialogModule, PicturePart],
  templateUrl: './grid-dialog.html',
  styleUrl: './grid-dialog.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GridDialog {
  private readonly question = inject<GridQuestion>(MAT_DIALOG_DATA);
  private readonly dialog = inject<MatDialogRef<GridDialog, PictureGrid>>(MatDialogRef);
  private readonly size = this.question.screenshot;
  private dragged?: Corner;

  protected readonly t = inject(Translator).t;
  protected readonly fields = FIELDS;
  protected readonly bitmap = bitmapOf(() => this.question.screenshot.file);
  protected readonly whole: Area = {
    left: 0,
    top: 0,
    right: this.size.width,
    bottom: this.size.height,
  };
  protected readonly grid = signal<PictureGrid>(
    this.question.grid ?? { ...this.whole, rows: LEVELS.beginner.rows, cols: LEVELS.beginner.cols },
  );
  /** What the fields hold where it was typed, which may be no number yet. */
  protected readonly typed = signal<Partial<Record<Field, string>>>({});

  protected readonly corners = computed(() =>
    CORNERS.map((corner) => {
      const [x, y] = [this.grid()[corner.x], this.grid()[corner.y]];
      return {
        corner,
        label: this.t(`analyse.grid.${corner.name}`, { x: Math.round(x), y: Math.round(y) }),
        left: (100 * x) / this.size.width,
        top: (100 * y) / this.size.height,
        around: {
          left: x - CLOSE_UP,
          top: y - CLOSE_UP,
          right: x + CLOSE_UP,
          bottom: y + CLOSE_UP,
        },
      };
    }),
  );
  protected readonly wrong = computed(() =>
    FIELDS.find((field) => {
      const text = this.typed()[field];
      return text !== undefined && readWholeNumber(text, this.rangeOf(field)) === undefined;
    }),
  );
  protected readonly problem = computed(() => {
    const field = this.wrong();
    if (field)
      return this.t('analyse.range', {
        name: this.t(`analyse.field.${field}`),
        ...this.rangeOf(field),
      });
    const { rows, cols, left, top, right, bottom } = this.grid();
    if (right <= left || bottom <= top) return this.t('analyse.grid.crossed');
    const cell = Math.min((right - left) / cols, (bottom - top) / rows);
    return cell < MIN_CELL ? this.t('analyse.grid.tooSmall', { min: MIN_CELL }) : undefined;
  });

  protected textOf(field: Field): string {
    return this.typed()[field] ?? String(Math.round(this.grid()[field]));
  }

  protected take(field: Field, text: string): void {
    this.typed.update((typed) => ({ ...typed, [field]: text }));
    const value = readWholeNumber(text, this.rangeOf(field));
    if (value !== undefined) this.grid.update((grid) => ({ ...grid, [field]: value }));
  }

  /** A press takes the nearer corner there, so it can be placed without dragging too. */
  protected press(event: PointerEvent, stage: HTMLElement): void {
    if (event.button !== 0) return;
    const [x, y] = this.pointOf(event, stage);
    const [first, last] = CORNERS.map((corner) =>
      Math.hypot(this.grid()[corner.x] - x, this.grid()[corner.y] - y),
    );
    this.dragged = CORNERS[first <= last ? 0 : 1];
    stage.setPointerCapture(event.pointerId);
    this.drag(event, stage);
  }

  protected drag(event: PointerEvent, stage: HTMLElement): void {
    if (this.dragged && stage.hasPointerCapture(event.pointerId)) {
      this.place(this.dragged, ...this.pointOf(event, stage));
    }
  }

  protected nudge(corner: Corner, event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const [grid, step] = [this.grid(), event.shiftKey ? LONG_STEP : 1];
    this.place(corner, grid[corner.x] + arrow[0] * step, grid[corner.y] + arrow[1] * step);
  }

  protected submit(event: Event): void {
    event.preventDefault();
    if (!this.problem()) this.dialog.close(this.grid());
  }

  private place(corner: Corner, x: number, y: number): void {
    this.grid.update((grid) => ({
      ...grid,
      [corner.x]: clamp(Math.round(x), 0, this.size.width),
      [corner.y]: clamp(Math.round(y), 0, this.size.height),
    }));
    this.typed.update((typed) => ({ ...typed, [corner.x]: undefined, [corner.y]: undefined }));
  }

  private pointOf({ clientX, clientY }: PointerEvent, stage: HTMLElement): [number, number] {
    const box = stage.getBoundingClientRect();
    const scale = this.size.width / box.width;
    return [(clientX - box.left) * scale, (clientY - box.top) * scale];
  }

  private rangeOf(field: Field): Range {
    if (field === 'rows' || field === 'cols') return { min: 1, max: MAX_SIDE };
    return {
      min: 0,
      max: field === 'left' || field === 'right' ? this.size.width : this.size.height,
    };
  }
}
