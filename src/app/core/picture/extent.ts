// Some skins draw no lines between open cells, or between covered ones. The board then reaches
// further than its corners do.
import { mean, range } from 'es-toolkit';
import { MAX_SIDE, cellCount } from '../engine/grid';
import { Block, SIDES, Side, gridOf, sidesOf } from './borders';
import { Lattice } from './lines';
import { Look, lookOf } from './look';
import { isDigit } from './models';
import { patchOf } from './patch';
import { Pixels, distance } from './pixels';
import { Shape, difference } from './shape';

const SAME_PAPER = 10;
const SAME_SHAPE = 0.08;
const MAX_EXAMPLES = 300;

const stepOut = (side: Side): number => (side === 'left' || side === 'top' ? -1 : 1);
const oppositeOf = (side: Side): Side => SIDES[(SIDES.indexOf(side) + 2) % 4];

/** Without any outer line that has few cuts between its cells: it may be a margin, with noise. */
function trimmed(pixels: Pixels, lattice: Lattice, block: Block): Block {
  const [upright, level] = sidesOf(pixels, lattice, block);
  const cuts = {
    top: upright[0],
    bottom: upright[upright.length - 1],
    left: level.map((sides) => sides[0]),
    right: level.map((sides) => sides[sides.length - 1]),
  };
  return SIDES.filter((side) => mean(cuts[side].map((cut) => Math.abs(cut))) < 0.6).reduce(
    (left, side) => ({ ...left, [side]: left[side] - stepOut(side) }),
    block,
  );
}

/** Adds each further row or column of `within` that goes on as the block does. */
export function extend(pixels: Pixels, lattice: Lattice, core: Block, within: Block): Block {
  let block = trimmed(pixels, lattice, core);
  const looksOf = (part: Block): Look[] => {
    const grid = gridOf(lattice, part);
    const cells = range(0, cellCount(grid), Math.ceil(cellCount(grid) / MAX_EXAMPLES));
    return cells.map((cell) => lookOf(patchOf(pixels, grid, cell)));
  };
  let examples: Look[] | undefined;

  function goesOn(line: Block, side: Side): boolean {
    const [upright, level] = sidesOf(pixels, lattice, line);
    const isColumn = side === 'left' || side === 'right';
    const cuts = (isColumn ? level : upright).flat();
    const inner = side === 'left' || side === 'top' ? 1 : 0;
    const joint = isColumn ? upright.map((sides) => sides[inner]) : level[inner];
    if (mean(cuts.map((cut) => Number(cut < 0))) > 0.12) return false;
    const looks = looksOf(line);
    examples ??= looksOf(block);
    const digits = examples.flatMap(({ mark }) =>
      mark && isDigit(mark.shape) ? [mark.shape] : [],
    );
    // A counter's words hold a digit or two among their letters, and a frame's corner is like a 7.
    const isOurs = (shape: Shape): boolean =>
      digits.length
        ? digits.some((digit) => difference(digit, shape) < SAME_SHAPE)
        : isDigit(shape);
    const hasDigit =
      mean(looks.flatMap(({ mark }) => (mark ? [Number(isOurs(mark.shape))] : []))) > 0.5;
    const isWalled = cuts[0] > 0 && cuts[cuts.length - 1] > 0;
    // A frame has walls too, but a line all along parts it from the board.
    const isJoined = isWalled && mean(joint.map((part) => Number(part === 0))) > 0.2;
    if (!hasDigit && !isJoined && mean(cuts) < 0.6) return false;
    // A core of covered cells has no open one to compare with.
    const isFirstOpen = hasDigit && !digits.length;
    const known = isFirstOpen ? [...examples, ...looks.filter(({ mark }) => mark)] : examples;
    const fits = looks.map((look) =>
      known.some((each) => distance(look.paper, each.paper) < SAME_PAPER),
    );
    if (mean(fits.map(Number)) < 0.8) return false;
    examples = [...looks, ...examples].slice(0, 2 * MAX_EXAMPLES);
    return true;
  }

  for (let before: Block | undefined; block !== before;) {
    before = block;
    for (const side of SIDES) {
      const next = block[side] + stepOut(side);
      const opposite = oppositeOf(side);
      const hasRoom = block[side] !== within[side] && Math.abs(next - block[opposite]) <= MAX_SIDE;
      if (hasRoom && goesOn({ ...block, [side]: next, [opposite]: block[side] }, side))
        block = { ...block, [side]: next };
    }
  }
  return block;
}
