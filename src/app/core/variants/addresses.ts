import { apply } from '../engine/apply';
import { Game, firstPosition } from '../engine/game';
import { colOf, rowOf } from '../engine/grid';
import { BoardSpec, isPastLimits, levelOf } from '../engine/levels';
import { isCellMove } from '../engine/move';

export interface Address {
  readonly path: string;
  readonly query: Readonly<Record<string, string | number>>;
}

export function addressOfSize({ rows, cols, mines }: BoardSpec): Address {
  const spec = { rows, cols, mines };
  const level = levelOf(spec);
  const query = isPastLimits(spec) ? { ...spec, limits: 'off' } : spec;
  return { path: `/play/${level}`, query: level === 'custom' ? query : {} };
}

/** The cell that the game began with, if that was safe. */
export function safeStartOf(game: Game): number | undefined {
  let position = firstPosition(game);
  for (const move of game.moves) {
    position = apply(position, move);
    if (position.status === 'lost') break;
    if (position.status !== 'ready' && isCellMove(move)) return move.cell;
  }
  return undefined;
}

/** The link to exactly this board, with the cell that the game began on marked. */
export function addressOfBoard(game: Game): Address {
  return addressOfLayout(game, safeStartOf(game));
}

export function addressOfLayout(
  { rules, layout }: Pick<Game, 'rules' | 'layout'>,
  start?: number,
): Address {
  const { rows, cols } = rules;
  const query = { rows, cols, layout: layout ?? '' };
  const cell = start === undefined ? '' : `${rowOf(rules, start) + 1}-${colOf(rules, start) + 1}`;
  return { path: '/play/board', query: cell ? { ...query, start: cell } : query };
}
