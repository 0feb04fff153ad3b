import { BoardSpec, Dealing, dealingKey } from '../engine/levels';
import { bbbvPerSecond, efficiency } from '../engine/statistics/statistics';
import { GameSummary } from './schema';

export const MEASURES = ['time', 'speed', 'efficiency'] as const;
export type Measure = (typeof MEASURES)[number];

/** Higher is better. */
const SCORES: Readonly<Record<Measure, (win: GameSummary) => number>> = {
  time: ({ timeMs }) => -timeMs,
  speed: bbbvPerSecond,
  efficiency,
};

export interface RecordKind {
  readonly measure: Measure;
  /** Among the games in which no flag was placed. */
  readonly noFlag: boolean;
}

export interface NewRecord extends RecordKind {
  /** In milliseconds, 3BV/s, or 3BV a click. */
  readonly margin: number;
}

/** A board of 3BV 1 can be won in no time at all, so it holds no rank or record. */
export const isOneClick = ({ bbbv }: Pick<GameSummary, 'bbbv'>): boolean => bbbv === 1;

/** Won without help, on a board that the player could not have known. */
export function isFairWin({ result, unranked, bbbv }: GameSummary): boolean {
  if (isOneClick({ bbbv })) return false;
  return result === 'won' && (!unranked || unranked === 'custom' || unranked === 'cleared');
}

/** A race that is cleared no faster than by the rival is not won. */
export function isWon({ result, rival, timeMs }: GameSummary): boolean {
  return result === 'won' && !(rival && timeMs >= rival.timeMs);
}

/** Games with the same key compete for the same records. */
export function categoryKey(game: BoardSpec & Dealing): string {
  return `${game.rows}x${game.cols}x${game.mines}/${dealingKey(game)}`;
}

/** Ties go to the earlier game, as on the leaderboard. */
export function bestOf(
  wins: readonly GameSummary[],
  { measure, noFlag }: RecordKind,
): GameSummary | undefined {
  const score = SCORES[measure];
  let best: GameSummary | undefined;
  for (const win of wins) {
    if (noFlag && !win.noFlag) continue;
    if (!best || (score(win) - score(best) || best.endedAt - win.endedAt) > 0) best = win;
  }
  return best;
}

/** The records that a win competes for, each with an infinite margin until it has a rival. */
export function claimsOf(win: GameSummary): NewRecord[] {
  return (win.noFlag ? [false, true] : [false]).flatMap((noFlag) =>
    MEASURES.map((measure) => ({ measure, noFlag, margin: Infinity })),
  );
}

/** The claims of a win that still stand against these rivals, by the margin that is left. */
export function standingClaims(
  win: GameSummary,
  claims: readonly NewRecord[],
  rivals: readonly GameSummary[],
): NewRecord[] {
  return claims.flatMap((claim) => {
    const score = SCORES[claim.measure];
    const best = bestOf(rivals, claim);
    const margin = Math.min(claim.margin, best ? score(win) - score(best) : Infinity);
    return margin > 0 ? [{ ...claim, margin }] : [];
  });
}
