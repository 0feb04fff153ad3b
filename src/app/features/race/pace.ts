import { isOpen } from '../../core/engine/cell';
import { Game, firstPosition } from '../../core/engine/game';
import { neighbourTable } from '../../core/engine/grid';
import { Position, isFinished } from '../../core/engine/position';
import { applyInPlace } from '../../core/engine/statistics/apply-in-place';
import { connectedGroups } from '../../core/engine/statistics/board-work';
import { countUpTo } from '../../core/engine/timeline';

/** Each step reads the whole board, so a longer game is sampled. No Expert game is. */
const MAX_STEPS = 400;

/** A game's solved 3BV after each move that opened something. */
export type Pace = readonly { readonly at: number; readonly solved: number }[];

/** From this time on, the player is this much 3BV ahead, or behind if it is negative. */
export interface Lead {
  readonly at: number;
  readonly by: number;
}

/**
 * Solved 3BV, as far as the open cells show it. The true figure skips a number beside a covered
 * zero, and so would tell of that zero. Here the number counts until its opening is found.
 */
export function shownBbbv(position: Position, total: number): number {
  if (position.status === 'won') return total;
  const { cells } = position;
  const table = neighbourTable(position);
  const zeros = cells.map((code) => Number(code === 0));
  const lone = cells.filter(
    (code, cell) => isOpen(code) && code > 0 && !table[cell].some((near) => zeros[near]),
  );
  return Math.min(connectedGroups(zeros, table).length + lone.length, total - 1);
}

export function paceOf(game: Game, total: number): Pace {
  let position = firstPosition(game);
  const stride = Math.ceil(Math.min(position.safeLeft, game.moves.length) / MAX_STEPS);
  const pace = [];
  let opens = 0;
  for (const move of game.moves) {
    const { safeLeft } = position;
    position = applyInPlace(position, move);
    const isStep = position.safeLeft < safeLeft && opens++ % stride === 0;
    if (isStep || isFinished(position))
      pace.push({ at: move.at, solved: shownBbbv(position, total) });
    if (isFinished(position)) break;
  }
  return pace;
}

export function solvedAt(pace: Pace, at: number): number {
  return pace[countUpTo(at, pace.length, (index) => pace[index].at) - 1]?.solved ?? 0;
}

/** The lead at each step of either game, until the first of them ends. */
export function leadsOf(own: Pace, rival: Pace): Lead[] {
  const end = Math.min(own.at(-1)?.at ?? 0, rival.at(-1)?.at ?? 0);
  return [...new Set([...own, ...rival].map(({ at }) => at))]
    .filter((at) => at <= end)
    .sort((a, b) => a - b)
    .map((at) => ({ at, by: solvedAt(own, at) - solvedAt(rival, at) }));
}

/** Each moment at which one player took the lead, the first included. Drawing level is none. */
export function leadsTaken(leads: readonly Lead[]): Lead[] {
  return leads
    .filter(({ by }) => by !== 0)
    .filter(({ by }, index, all) => Math.sign(by) !== Math.sign(all[index - 1]?.by ?? 0));
}
