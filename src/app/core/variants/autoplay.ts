import { apply } from '../engine/apply';
import { BoardSpec, Mode } from '../engine/levels';
import { Position, isFinished, startPosition } from '../engine/position';
import { bestGuess } from '../solver/guess/guess';
import { SOLVER_JOBS } from '../solver/jobs';
import { solve } from '../solver/odds/solve';
import { Job, Later } from './job';
import { MODE_VARIANTS } from './mode-table';

/** Plays a game by the hints alone, and yields the position after each look at the board. */
export function* playByHints(spec: BoardSpec, mode: Mode, seed: string): Generator<Position> {
  const variant = MODE_VARIANTS[mode];
  const rules = { ...spec, mode, questionMarks: false };
  const start = variant.bestStart?.(spec) ?? 0;
  const layout = now(variant.layMines(rules, start, seed));
  if (!layout) throw new Error(`No ${mode} board was found for the seed "${seed}".`);
  let position = apply(startPosition(rules, layout), { kind: 'open', cell: start });
  yield position;
  while (!isFinished(position)) {
    const { rows, cols, mines, cells } = position;
    const view = { rows, cols, mines, cells };
    const odds = solve(view);
    // A safe cell stays safe, so opening them all comes to the same as one hint for each.
    const targets = odds.safe.length ? odds.safe : [bestGuess(view, odds).cell];
    const relaid = odds.safe.length
      ? undefined
      : now(variant.beforeOpen?.({ position, targets, seed }));
    if (relaid) position = { ...position, layout: relaid };
    for (const cell of targets) position = apply(position, { kind: 'open', cell });
    yield position;
  }
}

/** Runs a variant's job here, with no worker. */
function now<T>(later: Later<T>): T {
  if (!(later instanceof Job)) return later;
  return later.finish(SOLVER_JOBS[later.name](later.input as never, () => undefined) as never);
}
