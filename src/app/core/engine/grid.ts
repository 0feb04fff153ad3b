export interface Size {
  readonly rows: number;
  readonly cols: number;
}

/** Cells are numbered in reading order from 0. This stands for anywhere else. */
export const OFF_GRID = -1;

/** The longest side that a link or a file may ask for. */
export const MAX_SIDE = 100;

export const cellCount = ({ rows, cols }: Size): number => rows * cols;
export const rowOf = ({ cols }: Size, cell: number): number => Math.floor(cell / cols);
export const colOf = ({ cols }: Size, cell: number): number => cell % cols;

export function cellAt({ rows, cols }: Size, row: number, col: number): number {
  return row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : OFF_GRID;
}

export function centreOf(size: Size): number {
  return cellAt(size, size.rows >> 1, size.cols >> 1);
}

export type NeighbourTable = readonly (readonly number[])[];

const MAX_CACHED_TABLES = 16;
const tables = new Map<number, NeighbourTable>();

/** Each cell's neighbours, in reading order. */
export function neighbourTable(size: Size): NeighbourTable {
  const key = size.rows * 0x10000 + size.cols;
  let table = tables.get(key);
  if (!table) {
    if (tables.size === MAX_CACHED_TABLES) tables.clear();
    table = Array.from({ length: cellCount(size) }, (_, cell) => findNeighbours(size, cell));
    tables.set(key, table);
  }
  return table;
}

export function neighbours(size: Size, cell: number): readonly number[] {
  return neighbourTable(size)[cell];
}

function findNeighbours(size: Size, cell: number): number[] {
  const found: number[] = [];
  for (let down = -1; down <= 1; down++) {
    for (let right = -1; right <= 1; right++) {
      const near = cellAt(size, rowOf(size, cell) + down, colOf(size, cell) + right);
      if (near !== OFF_GRID && near !== cell) found.push(near);
    }
  }
  return found;
}
