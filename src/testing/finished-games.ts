import { Game, PATH_UNITS_PER_CELL, PointerPath, firstPosition } from '../app/core/engine/game';
import { BoardSpec, levelOf } from '../app/core/engine/levels';
import { Move, isCellMove } from '../app/core/engine/move';
import { seededRandom } from '../app/core/engine/random';
import { statisticsOf } from '../app/core/engine/statistics/statistics';
import type { GameLog, GameSummary } from '../app/core/records/schema';
import { luckyGame } from './review-games';

const PATH_GAP_MS = 200;

export interface FinishedGame {
  readonly summary: GameSummary;
  readonly log: GameLog;
}

/** A whole game as it is stored. `changes` go into its summary, and their `result` is played for. */
export function finishedGame(
  spec: BoardSpec,
  id: string,
  changes: Partial<GameSummary> = {},
): FinishedGame {
  const { result = 'won', unranked } = changes;
  const won = luckyGame(spec, id, 0);
  const game = result === 'won' ? won : endedOnAMine(won);
  const { timeMs, bbbv, solvedBbbv, clicks } = statisticsOf(game);
  const level = levelOf(spec);
  const mode = changes.mode ?? 'classic';
  const summary: GameSummary = {
    ...{ version: 1, id, endedAt: Date.UTC(2026, 11, 1, 12), name: '' },
    ...{ ...spec, mode, result, timeMs, bbbv, solvedBbbv, clicks },
    ...(level === 'custom' && { unranked: 'custom' }),
    ...(level !== 'custom' && result === 'won' && !unranked && { leaderboard: `${level}/${mode}` }),
    ...changes,
  };
  return { summary, log: { ...game, rules: { ...game.rules, mode }, path: pathOf(game) } };
}

/** Early more often than late, as real games are lost. */
function endedOnAMine(game: Game): Game {
  const random = seededRandom(`${game.id} lost`);
  const kept = game.moves.slice(0, 1 + random(1 + random(game.moves.length - 1)));
  const layout = firstPosition(game).layout ?? [];
  const mines = [...layout.keys()].filter((cell) => layout[cell]);
  const at = kept[kept.length - 1].at + 700;
  const fatal: Move = { kind: 'open', cell: mines[random(mines.length)], at };
  return { ...game, moves: [...kept, fatal] };
}

/** Straight from each click to the next. */
function pathOf({ rules: { cols }, moves }: Game): PointerPath {
  const clicks = moves.filter(isCellMove).map(({ at, cell }) => {
    const centre = [cell % cols, Math.floor(cell / cols)];
    return [at, ...centre.map((index) => (index + 0.5) * PATH_UNITS_PER_CELL)];
  });
  return clicks.flatMap((to, index) => {
    const from = clicks[index - 1] ?? to;
    const length = Math.max(1, Math.floor((to[0] - from[0]) / PATH_GAP_MS));
    return Array.from({ length }, (_, step) =>
      to.map((end, axis) => Math.round(from[axis] + ((end - from[axis]) * (step + 1)) / length)),
    ).flat();
  });
}
