import { minBy } from 'es-toolkit';
import { COVERED, isOpen } from '../../core/engine/cell';
import { colOf, neighbourTable, rowOf } from '../../core/engine/grid';
import type { View } from '../../core/solver/view';
import { CellNotes } from '../cell-view';

/** The least odds of each shade. The first and the last are the certainties. */
const SHADES = [0, 1, 15, 30, 45, 60, 80, 100];

export interface Figure {
  readonly cell: number;
  readonly odds: number;
  readonly shade: number;
  /** A flag or a question mark keeps the middle of the cell. */
  readonly aside: boolean;
}

export interface OddsPicture {
  /** One for each covered cell beside an open one. */
  readonly frontier: readonly Figure[];
  /** The other covered cells, which all have the same odds, and the one figure for them. */
  readonly interior?: { readonly cells: readonly number[]; readonly figure: Figure };
}

/** The interior's figure goes by `near`, to be on screen, but clear of other figures and marks. */
export function oddsPicture(view: View, notes: CellNotes, near: number): OddsPicture {
  const table = neighbourTable(view);
  const isBesideOpen = new Uint8Array(view.cells.length);
  view.cells.forEach((code, cell) => {
    if (isOpen(code)) for (const near of table[cell]) isBesideOpen[near] = 1;
  });
  const figureOn = (cell: number): Figure => {
    const odds = notes.get(cell)?.odds ?? 0;
    const shade = SHADES.findLastIndex((least) => odds >= least);
    return { cell, odds, shade, aside: view.cells[cell] !== COVERED };
  };
  const frontier: Figure[] = [];
  const cells: number[] = [];
  notes.forEach(({ odds, layered }, cell) => {
    if (odds === undefined || layered) return;
    if (isBesideOpen[cell]) frontier.push(figureOn(cell));
    else cells.push(cell);
  });
  if (cells.length < 2) return { frontier: [...frontier, ...cells.map(figureOn)] };

  const isCrowded = (cell: number): boolean =>
    view.cells[cell] !== COVERED ||
    table[cell].length < 8 ||
    table[cell].some((c) => isBesideOpen[c]);
  const distance = (cell: number): number =>
    Math.abs(rowOf(view, cell) - rowOf(view, near)) +
    Math.abs(colOf(view, cell) - colOf(view, near));
  const cell = minBy(cells, (each) => distance(each) + (isCrowded(each) ? view.cells.length : 0));
  return { frontier, interior: { cells, figure: figureOn(cell ?? cells[0]) } };
}
