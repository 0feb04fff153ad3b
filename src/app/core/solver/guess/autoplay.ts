import { apply } from '../../engine/apply';
import { deal } from '../../engine/deal';
import { Layout } from '../../engine/layout';
import { BoardSpec, Mode } from '../../engine/levels';
import { Position, isFinished, startPosition } from '../../engine/position';
import { seededRandom } from '../../engine/random';
import { generateNoGuess } from '../generate/generate';
import { bestGuess } from './guess';
import { solve } from '../odds/solve';

/** Plays a game by the hints alone, and yields the position after each look at the board. */
export function* playByHints(spec: BoardSpec, mode: Mode, seed: string): Generator<Position> {
  let position = startPosition({ ...spec, questionMarks: false });
  while (!isFinished(position)) {
    const { rows, cols, mines, cells } = position;
    const view = { rows, cols, mines, cells };
    const odds = solve(view);
    // A safe cell stays safe, so opening them all comes to the same as one hint for each.
    const targets = odds.safe.length ? odds.safe : [bestGuess(view, odds).cell];
    if (!position.layout) position = { ...position, layout: lay(spec, mode, targets[0], seed) };
    for (const cell of targets) position = apply(position, { kind: 'open', cell });
    yield position;
  }
}

function lay(spec: BoardSpec, mode: Mode, firstCell: number, seed: string): Layout {
  if (mode !== 'no-guess') return deal(spec, mode, firstCell, seededRandom(seed));
  const board = generateNoGuess(spec, firstCell, seed);
  if (!board) throw new Error(`No no-guess board was found for the seed "${seed}".`);
  return board.layout;
}
