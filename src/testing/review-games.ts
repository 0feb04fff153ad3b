import { apply } from '../app/core/engine/apply';
import { canOpen } from '../app/core/engine/cell';
import { deal } from '../app/core/engine/deal';
import { GAME_VERSION, Game, firstPosition } from '../app/core/engine/game';
import { centreOf } from '../app/core/engine/grid';
import { layoutToHex } from '../app/core/engine/layout';
import { BoardSpec } from '../app/core/engine/levels';
import { Move } from '../app/core/engine/move';
import { Position, startPosition } from '../app/core/engine/position';
import { seededRandom } from '../app/core/engine/random';
import { solve } from '../app/core/solver/odds/solve';

/**
 * A won game for tests and benchmarks, by a player who never hits a mine. The player opens a proven
 * safe cell if there is one, except on `gamblePercent` of the moves.
 */
export function luckyGame(spec: BoardSpec, seed: string, gamblePercent: number): Game {
  const random = seededRandom(seed);
  const rules = { ...spec, mode: 'classic', questionMarks: false } as const;
  const layout = deal(spec, 'classic', centreOf(spec), random);
  const moves: Move[] = [];
  let position = startPosition(rules, layout);
  let proven = [centreOf(spec)];
  const isLeft = (cell: number): boolean => !layout[cell] && canOpen(position.cells[cell]);
  for (let at = 0; position.status !== 'won'; at += 100 + random(900)) {
    const gambles = moves.length > 0 && random(100) < gamblePercent;
    proven = proven.filter(isLeft);
    if (!gambles && !proven.length) proven = [...solve(position).safe];
    const choices = gambles || !proven.length ? [...layout.keys()].filter(isLeft) : proven;
    const move = { kind: 'open', cell: choices[random(choices.length)], at } as const;
    moves.push(move);
    position = apply(position, move);
  }
  return { version: GAME_VERSION, id: seed, rules, layout: layoutToHex(layout), moves };
}

/** The position after each move. */
export function positionsOf(game: Game): Position[] {
  let position = firstPosition(game);
  return game.moves.map((move) => (position = apply(position, move)));
}
