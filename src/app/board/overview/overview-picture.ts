import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  afterRenderEffect,
  input,
  viewChild,
} from '@angular/core';
import {
  COVERED,
  CellCode,
  EXPLODED,
  FLAG,
  MINE,
  WRONG_FLAG,
  isOpen,
} from '../../core/engine/cell';
import { colOf, rowOf } from '../../core/engine/grid';
import { DrawnSize, screenSize, turnPoint } from '../turn';

/** They differ in lightness too, and suit every theme. */
const MARKED: Readonly<Partial<Record<CellCode, string>>> = {
  [FLAG]: '#ff9d5c',
  [WRONG_FLAG]: '#ff9d5c',
  [MINE]: '#14161b',
  [EXPLODED]: '#e0141e',
};

const colourOf = (code: CellCode): string =>
  isOpen(code) ? '#eceef3' : (MARKED[code] ?? '#697286');

/** A pixel for each cell. A move paints only the cells that it changed. */
@Component({
  selector: 'app-overview-picture',
  template: '<canvas #canvas></canvas>',
  styles: 'canvas { display: block; width: 100%; height: 100%; image-rendering: pixelated; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OverviewPicture {
  readonly size = input.required<DrawnSize>();
  readonly cells = input.required<Uint8Array>();

  private readonly canvas = viewChild.required<ElementRef<HTMLCanvasElement>>('canvas');
  private painted?: { readonly size: DrawnSize; readonly cells: Uint8Array };

  constructor() {
    afterRenderEffect(() => this.paint(this.size(), this.cells()));
  }

  private paint(size: DrawnSize, cells: Uint8Array): void {
    const canvas = this.canvas().nativeElement;
    const pen = canvas.getContext('2d');
    if (!pen) return;
    if (this.painted?.size !== size) {
      const { rows, cols } = screenSize(size);
      Object.assign(canvas, { width: cols, height: rows });
      pen.fillStyle = colourOf(COVERED);
      pen.fillRect(0, 0, cols, rows);
      this.painted = { size, cells: new Uint8Array(cells.length).fill(COVERED) };
    }
    const before = this.painted.cells;
    for (let cell = 0; cell < cells.length; cell++) {
      if (cells[cell] === before[cell]) continue;
      before[cell] = cells[cell];
      pen.fillStyle = colourOf(cells[cell]);
      pen.fillRect(...turnPoint(size.turned, colOf(size, cell), rowOf(size, cell)), 1, 1);
    }
  }
}
