import { Size, colOf, rowOf } from '../core/engine/grid';
import type { Phrase } from '../i18n/translator';

/**
 * A board as it is drawn. A turned one has its rows running down the screen and its columns across,
 * so its first cell stays at the top left. Only what is seen, said or pointed at knows of it.
 */
export interface DrawnSize extends Size {
  readonly turned?: boolean;
}

/** This many columns fit across a phone at a comfortable size. */
const FITS_ACROSS = 10;

export const isWide = ({ rows, cols }: Size): boolean => cols > Math.max(rows, FITS_ACROSS);

/** The rows and columns that the screen shows. */
export function screenSize({ rows, cols, turned }: DrawnSize): Size {
  return turned ? { rows: cols, cols: rows } : { rows, cols };
}

/** A cell's number in the screen's reading order. */
export function toScreen(size: DrawnSize, cell: number): number {
  return size.turned ? colOf(size, cell) * size.rows + rowOf(size, cell) : cell;
}

export function fromScreen(size: DrawnSize, cell: number): number {
  return toScreen({ ...screenSize(size), turned: size.turned }, cell);
}

/** From along a row and down a column to across and down the screen, or back. */
export function turnPoint(turned: boolean | undefined, x: number, y: number): [number, number] {
  return turned ? [y, x] : [x, y];
}

/** Makes sentences about the log's rows and columns speak of the screen's. */
export function turnPhrases(
  turned: boolean | undefined,
  all: readonly Phrase[],
): readonly Phrase[] {
  if (!turned) return all;
  return all.map(({ key, params = {} }) => {
    const { row, row2, col, col2 } = params;
    return { key, params: { ...params, row: col, row2: col2, col: row, col2: row2 } };
  });
}
