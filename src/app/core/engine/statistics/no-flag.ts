import { apply } from '../apply';
import { Game, firstPosition } from '../game';

/** Whether no flag was ever placed. A right click on an open cell, as in a chord, places none. */
export function isNoFlag(game: Game): boolean {
  if (!game.moves.some(({ kind }) => kind === 'mark')) return true;
  let position = firstPosition(game);
  return game.moves.every((move) => (position = apply(position, move)).flags === 0);
}
