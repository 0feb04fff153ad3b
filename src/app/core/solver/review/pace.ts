import type { JudgedMove } from './review';

/** A stretch of a game, in milliseconds on its clock. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
  /** Moves that opened something, each second. */
  readonly pace: number;
  /** How many of those were not proven safe. */
  readonly risky: number;
  readonly riskiest?: JudgedMove;
}

/** Cuts a game into equal stretches, so that a chart of any game has a bounded size. */
export function stretchesOf(
  moves: readonly JudgedMove[],
  duration: number,
  count: number,
): Stretch[] {
  const length = duration / count;
  const groups = Array.from({ length: count }, (): JudgedMove[] => []);
  for (const move of moves) {
    groups[length ? Math.min(count - 1, Math.floor(move.at / length)) : 0].push(move);
  }
  return groups.map((group, index) => {
    const risky = group.filter(({ risk }) => risk > 0);
    return {
      from: index * length,
      to: (index + 1) * length,
      pace: length ? (group.length * 1000) / length : 0,
      risky: risky.length,
      riskiest: risky.sort((a, b) => b.risk - a.risk).at(0),
    };
  });
}
