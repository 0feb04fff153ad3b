// Each side of each cell of a lattice is a piece of evidence for a board there, or against one.
import { range } from 'es-toolkit';
import { MAX_SIDE } from '../engine/grid';
import { Lattice } from './lines';
import { PictureGrid, Pixels, offsetAt, stepBetween } from './pixels';

const LEAST_STEP = 4;
/** A step along a side this large is something else crossing it: a frame, words or a photograph. */
const CROSSING_STEP = 22;
const SPOTS = [0.25, 0.35, 0.45, 0.55, 0.65, 0.75];
const REACH = 0.14;
/** So that a frame's few corners don't pass for a row of cells. */
const BLANK_COST = 0.7;

/**
 * 1 where a straight edge runs along a cell's left (axis 0) or top side, -1 where something crosses
 * it, and 0 where there is nothing. `spots` are the places along the side to look at.
 */
export function borderAt(
  pixels: Pixels,
  lattice: Lattice,
  axis: 0 | 1,
  [col, row]: readonly [number, number],
  spots: readonly number[] = SPOTS,
): number {
  const [own, other] = [lattice[axis], lattice[1 - axis]];
  const line = own.offset + own.pitch * (axis ? row : col);
  const start = other.offset + other.pitch * (axis ? col : row);
  const offset = (along: number, spot: number): number => {
    const across = start + other.pitch * spot;
    return axis ? offsetAt(pixels, across, along) : offsetAt(pixels, along, across);
  };
  const stride = Math.max(1, Math.round(own.pitch / 20));
  const reach = Math.max(2, own.pitch * REACH);
  let edge = 0;
  // Every pixel, since a line may be one pixel wide however large the cells are.
  for (let along = line - reach; along <= line + reach; along++) {
    let low = 255;
    let high = -255;
    for (const spot of spots) {
      const step = stepBetween(
        pixels.data,
        offset(along - stride, spot),
        offset(along + stride, spot),
      );
      if (step < low) low = step;
      if (step > high) high = step;
      if (low <= edge && -high <= edge) break;
    }
    edge = Math.max(edge, low, -high);
  }
  let crossing = 0;
  for (let at = 1; at < spots.length; at++) {
    const step = stepBetween(pixels.data, offset(line, spots[at - 1]), offset(line, spots[at]));
    crossing = Math.max(crossing, Math.abs(step));
  }
  if (crossing > Math.max(CROSSING_STEP, edge)) return -1;
  return edge >= LEAST_STEP ? 1 : 0;
}

/** A rectangle of a lattice's cells. `right` and `bottom` are one past its last. */
export interface Block {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** The sides of a block's cells, and those that close it, by row and column from its corner. */
export function sidesOf(
  pixels: Pixels,
  lattice: Lattice,
  block: Block,
): [upright: number[][], level: number[][]] {
  const along = (axis: 0 | 1): number[][] =>
    range(block.top, block.bottom + axis).map((row) =>
      range(block.left, block.right + 1 - axis).map((col) =>
        borderAt(pixels, lattice, axis, [col, row]),
      ),
    );
  return [along(0), along(1)];
}

/** The block of `within` that is richest in cells with a corner, if there is one. */
export function bestBlock(pixels: Pixels, lattice: Lattice, within: Block): Block | undefined {
  const [upright, level] = sidesOf(pixels, lattice, within);
  const scores = upright.map((line, row) =>
    line.slice(1).map((right, col) => {
      const [left, top, bottom] = [line[col], level[row][col], level[row + 1][col]];
      const hasCorner = Math.max(left, right) > 0 && Math.max(top, bottom) > 0;
      const crossed = [left, top, right, bottom].filter((side) => side < 0).length;
      return (hasCorner ? 1 : -BLANK_COST) - crossed * 0.7;
    }),
  );
  let best: Block | undefined;
  let most = 0;
  for (let top = 0; top < scores.length; top++) {
    const sums = new Float32Array(scores[top].length);
    for (let bottom = top; bottom < Math.min(scores.length, top + MAX_SIDE + 1); bottom++) {
      let [score, left] = [0, 0];
      for (let col = 0; col < sums.length; col++) {
        sums[col] += scores[bottom][col];
        if (score <= 0) [score, left] = [0, col];
        score += sums[col];
        if (score <= most) continue;
        most = score;
        best = {
          left: within.left + left,
          right: within.left + col + 1,
          top: within.top + top,
          bottom: within.top + bottom + 1,
        };
      }
    }
  }
  return best;
}

export const SIDES = ['left', 'top', 'right', 'bottom'] as const;
export type Side = (typeof SIDES)[number];

export function gridOf([x, y]: Lattice, { left, top, right, bottom }: Block): PictureGrid {
  return {
    rows: bottom - top,
    cols: right - left,
    left: x.offset + x.pitch * left,
    top: y.offset + y.pitch * top,
    right: x.offset + x.pitch * right,
    bottom: y.offset + y.pitch * bottom,
  };
}
