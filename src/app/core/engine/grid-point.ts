import { PATH_UNITS_PER_CELL } from './game';
import { Size, cellAt, colOf, rowOf } from './grid';

/** A point from the grid's top left corner, in path units unless a cell size comes with it. */
export interface GridPoint {
  readonly x: number;
  readonly y: number;
}

export function cellUnder(size: Size, { x, y }: GridPoint, cellSize = PATH_UNITS_PER_CELL): number {
  return cellAt(size, Math.floor(y / cellSize), Math.floor(x / cellSize));
}

export function middleOfCell(size: Size, cell: number, cellSize = PATH_UNITS_PER_CELL): GridPoint {
  return { x: (colOf(size, cell) + 0.5) * cellSize, y: (rowOf(size, cell) + 0.5) * cellSize };
}
