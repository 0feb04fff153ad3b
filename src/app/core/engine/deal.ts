import { range } from 'es-toolkit/math/range';
import { cellCount, neighbours } from './grid';
import { Layout } from './layout';
import { BoardSpec } from './levels';
import { Random } from './random';

/** The cells that may hold a mine. An opening shrinks to the first cell where it can't fit. */
export function mineCandidates(
  spec: BoardSpec,
  mode: 'classic' | 'opening',
  firstCell: number,
): number[] {
  const opening = [firstCell, ...neighbours(spec, firstCell)];
  const fits = mode === 'opening' && spec.mines <= cellCount(spec) - opening.length;
  const safe = fits ? opening : [firstCell];
  return range(cellCount(spec)).filter((cell) => !safe.includes(cell));
}

/** Lays mines uniformly among `candidates`, which it shuffles in place. */
export function scatterMines(spec: BoardSpec, candidates: number[], random: Random): Layout {
  const layout = new Uint8Array(cellCount(spec));
  for (let laid = 0; laid < spec.mines; laid++) {
    const pick = laid + random(candidates.length - laid);
    const cell = candidates[pick];
    candidates[pick] = candidates[laid];
    candidates[laid] = cell;
    layout[cell] = 1;
  }
  return layout;
}

export function deal(
  spec: BoardSpec,
  mode: 'classic' | 'opening',
  firstCell: number,
  random: Random,
): Layout {
  return scatterMines(spec, mineCandidates(spec, mode, firstCell), random);
}
