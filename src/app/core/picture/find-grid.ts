import { maxBy, mean, range } from 'es-toolkit';
import { MAX_SIDE, cellCount } from '../engine/grid';
import { Result } from '../result';
import { Block, SIDES, Side, bestBlock, borderAt, gridOf, sidesOf } from './borders';
import { BothEdges, Edges } from './edges';
import { Lattice, Lines, fitLattice } from './lines';
import { likelyPitches, seedArea } from './pitch';
import { Area, PictureGrid, Pixels } from './pixels';
import { extend } from './extent';
import { groupsOf } from './groups';
import { lookOf } from './look';
import { patchOf } from './patch';

export type PictureError = 'no-board' | 'cut-off';

interface Candidate {
  readonly lattice: Lattice;
  readonly block: Block;
  readonly merit: number;
}

/** With this share of its sides found, a lattice needs no second look. */
const CLEAR_SHARE = 0.8;
const SAMPLED_CELLS = 60;
const LEAST_SIDE = 3;
/** A cell may lack this share of itself at the picture's edge. */
const MAY_LACK = 0.2;
/** How many cells beyond the last find each round looks. The lines get truer as the find grows. */
const ROUNDS = [5, 12, MAX_SIDE, 4];

/** Finds the board in a picture of any size. */
export function findGrid(pixels: Pixels): Result<PictureGrid, PictureError> {
  const edges: BothEdges = [new Edges(pixels, 'x'), new Edges(pixels, 'y')];
  const candidates = likelyPitches(edges).flatMap((pitch) => grow(edges, pitch) ?? []);
  const best = maxBy(candidates, ({ merit }) => merit);
  if (!best) return { error: 'no-board' };
  const { lattice } = best;
  const within = blockAround(pixels, lattice, gridOf(lattice, best.block), MAX_SIDE);
  const block = extend(pixels, lattice, best.block, within);
  if (SIDES.some((side) => runsOff(pixels, lattice, block, side))) return { error: 'cut-off' };
  return { value: gridOf(lattice, block) };
}

function grow(edges: BothEdges, pitch: number): Candidate | undefined {
  const { pixels } = edges[0];
  let area = seedArea(edges, pitch);
  let lattice = truest(pixels, area, [
    fitLattice(edges, area, [pitch], Math.max(0.9, pitch * 0.03)),
  ]);
  for (const [round, reach] of ROUNDS.entries()) {
    const block = bestBlock(pixels, lattice, blockAround(pixels, lattice, area, reach));
    if (!block) return undefined;
    const { rows, cols } = gridOf(lattice, block);
    if (Math.min(rows, cols) < LEAST_SIDE) return undefined;
    const [x, y] = lattice;
    if (round === ROUNDS.length - 1) {
      // Half the pitch finds the same length of borders, among twice as many that aren't there.
      const sides = sidesOf(pixels, lattice, block).flat(2);
      const share = mean(sides);
      const likeness = share > 0.25 ? likenessIn(pixels, gridOf(lattice, block)) : 0;
      const merit = sides.length * x.pitch * share ** 2 * likeness ** 3;
      return likeness > 0.3 && Math.max(rows, cols) <= MAX_SIDE
        ? { lattice, block, merit }
        : undefined;
    }
    area = gridOf(lattice, block);
    const padded = {
      left: area.left - pitch / 4,
      top: area.top - pitch / 4,
      right: area.right + pitch / 4,
      bottom: area.bottom + pitch / 4,
    };
    const slack = (0.3 * pitch) / Math.min(rows, cols);
    // Cells are square, unless the picture was stretched.
    const fits = [[(x.pitch + y.pitch) / 2], [x.pitch, y.pitch]].map((rough) =>
      fitLattice(edges, padded, rough, slack),
    );
    lattice = truest(pixels, area, [...fits, lattice]);
  }
  return undefined;
}

/** The share of some cells that have a double among them. A texture has few. */
function likenessIn(pixels: Pixels, grid: PictureGrid): number {
  const count = Math.min(SAMPLED_CELLS, cellCount(grid));
  const first = (cellCount(grid) - count) >> 1;
  const groups = groupsOf(
    range(first, first + count).map((cell) => lookOf(patchOf(pixels, grid, cell))),
  );
  return 1 - groups.filter(({ cells }) => cells.length === 1).length / count;
}

/** JPEG's noise around the digits can pass for lines, half a cell from the real ones. */
function truest(pixels: Pixels, area: Area, fits: readonly Lattice[]): Lattice {
  const shareOf = (lattice: Lattice): number =>
    mean(sidesOf(pixels, lattice, blockAround(pixels, lattice, area, 0)).flat(2));
  if (shareOf(fits[0]) > CLEAR_SHARE) return fits[0];
  const both = (lines: Lines): Lines[] => [
    lines,
    { ...lines, offset: lines.offset + lines.pitch / 2 },
  ];
  const [x, y] = fits[0];
  const shifted = both(x).flatMap((across) => both(y).map((down): Lattice => [across, down]));
  return maxBy([...shifted, ...fits.slice(1)], shareOf) ?? fits[0];
}

/** The picture's whole cells within `reach` cells of an area. */
function blockAround(
  { width, height }: Pixels,
  lattice: Lattice,
  area: Area,
  reach: number,
): Block {
  const spanOf = (axis: number, from: number, to: number, length: number): [number, number] => {
    const cellAt = (place: number): number => (place - lattice[axis].offset) / lattice[axis].pitch;
    const first = Math.max(Math.ceil(cellAt(0) - MAY_LACK), Math.round(cellAt(from)) - reach);
    const end = Math.min(Math.floor(cellAt(length) + MAY_LACK), Math.round(cellAt(to)) + reach);
    return [first, Math.max(first, end)];
  };
  const [left, right] = spanOf(0, area.left, area.right, width);
  const [top, bottom] = spanOf(1, area.top, area.bottom, height);
  return { left, top, right, bottom };
}

/** Whether the board's lines go on through a last part of a cell, out of the picture. */
function runsOff(pixels: Pixels, lattice: Lattice, block: Block, side: Side): boolean {
  const [isUpright, isFirst] = [
    side === 'left' || side === 'right',
    side === 'left' || side === 'top',
  ];
  const edge = gridOf(lattice, block)[side];
  const room = isFirst ? edge : (isUpright ? pixels.width : pixels.height) - edge;
  const part = room / lattice[isUpright ? 0 : 1].pitch;
  if (part < 0.25 || part >= 1) return false;
  const spots = [0.7, 0.8, 0.9].map((share) => (isFirst ? 1 - share * part : share * part));
  const beyond = isFirst ? block[side] - 1 : block[side];
  const lines = isUpright ? range(block.top + 1, block.bottom) : range(block.left + 1, block.right);
  const goOn = lines.map((line) =>
    isUpright
      ? borderAt(pixels, lattice, 1, [beyond, line], spots)
      : borderAt(pixels, lattice, 0, [line, beyond], spots),
  );
  return mean(goOn) > 0.6;
}
