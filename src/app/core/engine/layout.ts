import { NeighbourTable, Size, cellCount } from './grid';

/** Where the mines are: 1 for a mine and 0 for a safe cell, in reading order. Never changed. */
export type Layout = Uint8Array;

export function countMines(layout: Layout): number {
  return layout.reduce((sum, mine) => sum + mine, 0);
}

export function minesAround(layout: Layout, table: NeighbourTable, cell: number): number {
  let count = 0;
  for (const near of table[cell]) count += layout[near];
  return count;
}

export const hexLength = (size: Size): number => Math.ceil(cellCount(size) / 4);

/** Four cells a digit, the first cell in the top bit, with zeros padding the last digit. */
export function layoutToHex(layout: Layout): string {
  let hex = '';
  for (let first = 0; first < layout.length; first += 4) {
    let digit = 0;
    for (let bit = 0; bit < 4; bit++) digit = digit * 2 + (layout[first + bit] ?? 0);
    hex += digit.toString(16);
  }
  return hex;
}

/** Returns undefined unless `hex` has the right length, only hex digits, and zero padding. */
export function layoutFromHex(size: Size, hex: string): Layout | undefined {
  if (hex.length !== hexLength(size) || !/^[\da-f]+$/i.test(hex)) return undefined;
  const bits = new Uint8Array(hex.length * 4);
  for (let digit = 0; digit < hex.length; digit++) {
    const value = parseInt(hex[digit], 16);
    for (let bit = 0; bit < 4; bit++) bits[digit * 4 + bit] = (value >> (3 - bit)) & 1;
  }
  return bits.includes(1, cellCount(size)) ? undefined : bits.slice(0, cellCount(size));
}

/** One string a row, with `*` for a mine. */
export function layoutToRows({ rows, cols }: Size, layout: Layout): string[] {
  const text = Array.from(layout, (mine) => (mine ? '*' : '.')).join('');
  return Array.from({ length: rows }, (_, row) => text.slice(row * cols, (row + 1) * cols));
}

export function layoutFromRows(rows: readonly string[]): Layout {
  return Uint8Array.from(rows.join(''), (mark) => (mark === '*' ? 1 : 0));
}
