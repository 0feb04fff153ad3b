// Some skins draw no lines between open cells, or between covered ones. The board then reaches
// further than its corners do.
import { mean, range } from 'es-toolkit';
import { MAX_SIDE, cellCount } from '../engine/grid';
import { Block, SIDES, Side, gridOf, sidesOf } from './borders';
import { groundDistance } from './groups';
import { Lattice } from './lines';
import { Look, lookOf } from './look';
import { isDigit } from './models';
import { patchOf } from './patch';
import { Pixels } from './pixels';

const SAME_GROUND = 16;
const MAX_EXAMPLES = 300;

/** Adds each further row or column of `within` that goes on as the block does. */
export function extend(pixels: Pixels, lattice: Lattice, core: Block, within: Block): Block {
  const looksOf = (part: Block): Look[] => {
    const grid = gridOf(lattice, part);
    const cells = range(0, cellCount(grid), Math.ceil(cellCount(grid) / MAX_EXAMPLES));
    return cells.map((cell) => lookOf(patchOf(pixels, grid, cell)));
  };
  let examples: Look[] | undefined;

  function goesOn(line: Block, side: Side): boolean {
    const [upright, level] = sidesOf(pixels, lattice, line);
    const cuts = (side === 'left' || side === 'right' ? level : upright).flat();
    if (mean(cuts.map((cut) => Number(cut < 0))) > 0.25) return false;
    const looks = looksOf(line);
    const hasDigit = looks.some(({ mark }) => mark && isDigit(mark.shape));
    const isWalled = cuts[0] > 0 && cuts[cuts.length - 1] > 0;
    if (!hasDigit && !isWalled && mean(cuts) < 0.4) return false;
    const known = [
      ...(examples ??= looksOf(core)),
      ...(hasDigit && isWalled ? looks.filter(({ mark }) => mark) : []),
    ];
    const fits = looks.map((look) =>
      known.some((each) => groundDistance(look, each) < SAME_GROUND),
    );
    if (mean(fits.map(Number)) < 0.8) return false;
    examples = [...looks, ...examples].slice(0, 2 * MAX_EXAMPLES);
    return true;
  }

  let block = core;
  for (let before: Block | undefined; block !== before;) {
    before = block;
    for (const side of SIDES) {
      const next = block[side] + (side === 'left' || side === 'top' ? -1 : 1);
      const opposite = SIDES[(SIDES.indexOf(side) + 2) % 4];
      const hasRoom = block[side] !== within[side] && Math.abs(next - block[opposite]) <= MAX_SIDE;
      if (hasRoom && goesOn({ ...block, [side]: next, [opposite]: block[side] }, side))
        block = { ...block, [side]: next };
    }
  }
  return block;
}
