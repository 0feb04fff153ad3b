import { range } from 'es-toolkit';
import { cellCount, neighbourTable } from '../engine/grid';
import { Result } from '../result';
import { PictureError, findGrid } from './find-grid';
import { groupsOf } from './groups';
import { bestLabelling } from './labelling';
import { lookOf } from './look';
import { patchOf } from './patch';
import { PictureGrid, Pixels } from './pixels';
import { likelyZeros } from './rule-costs';

export interface Reading {
  readonly grid: PictureGrid;
  /** A `CellCode` for each cell: a number, covered or a flag. */
  readonly cells: Uint8Array;
  /** For each cell, a number that it shares with the cells that look the same. */
  readonly groups: readonly number[];
  /** The cells that may well be wrong. */
  readonly doubtful: readonly number[];
}

/** A name is sure when the next best is this much dearer. */
const SURE_MARGIN = 2.5;

/** Reads the position in a screenshot. With a grid, it looks for none and doesn't fail. */
export function readPicture(
  { width, height, data }: Pixels,
  given?: PictureGrid,
): Result<Reading, PictureError> {
  // An ImageData's fields are calls into the browser, too slow to make for every pixel.
  const pixels: Pixels = { width, height, data };
  const found = given ? { value: given } : findGrid(pixels);
  if ('error' in found) return found;
  const grid = found.value;
  const all = range(cellCount(grid));
  const looks = all.map((cell) => lookOf(patchOf(pixels, grid, cell)));
  const labelling = bestLabelling(grid, groupsOf(looks), looks);
  const alike = labelling.groups;
  const groups = all.map(() => 0);
  alike.forEach(({ cells }, group) => cells.forEach((cell) => (groups[cell] = group)));
  const isUnsure = alike.map((_, group) => labelling.marginOf(group) < SURE_MARGIN);
  const zeros = new Set(likelyZeros(labelling.cells, neighbourTable(grid)));
  const doubtful = all.filter(
    (cell) => zeros.has(cell) || isUnsure[groups[cell]] || labelling.breaksRules(cell),
  );
  return { value: { grid, cells: labelling.cells, groups, doubtful } };
}
