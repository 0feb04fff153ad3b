import { BoardSpec, LEVEL_NAMES, levelOf } from '../../../core/engine/levels';
import { bbbvPerSecond } from '../../../core/engine/statistics/statistics';
import { GameSummary, Loss } from '../../../storage/schema';

// Every list of games here is newest first.

export interface Totals {
  readonly played: number;
  readonly won: number;
  /** Wins in a row, up to the latest game. */
  readonly streak: number;
  readonly bestStreak: number;
}

/** The wins on one size and mine count that can be compared with each other. */
export interface BoardWins {
  readonly key: string;
  readonly board: BoardSpec;
  readonly wins: readonly GameSummary[];
}

/** A second go at a board whose mines the player has seen. It counts in no statistic. */
export function isPractice({ unranked }: GameSummary): boolean {
  return unranked === 'practice' || unranked === 'retry';
}

export function totalsOf(games: readonly GameSummary[]): Totals {
  let won = 0;
  let streak = 0;
  let bestStreak = 0;
  for (let index = games.length - 1; index >= 0; index--) {
    const isWin = games[index].result === 'won';
    if (isWin) won++;
    streak = isWin ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return { played: games.length, won, streak, bestStreak };
}

/** Won without help, on a board that the player could not have known. */
function isFairWin({ result, unranked }: GameSummary): boolean {
  return result === 'won' && (!unranked || unranked === 'custom' || unranked === 'cleared');
}

const boardKey = ({ rows, cols, mines }: BoardSpec): string => `${rows}x${cols}x${mines}`;

/** The levels in their order, and then custom boards, the last won first. */
export function fairWinsByBoard(games: readonly GameSummary[]): BoardWins[] {
  const boards = new Map<string, GameSummary[]>();
  for (const game of games.filter(isFairWin)) {
    const key = boardKey(game);
    const wins = boards.get(key);
    if (wins) wins.push(game);
    else boards.set(key, [game]);
  }
  const rank = ({ board }: BoardWins): number => [...LEVEL_NAMES, 'custom'].indexOf(levelOf(board));
  return Array.from(boards, ([key, wins]): BoardWins => ({ key, board: wins[0], wins })).sort(
    (a, b) => rank(a) - rank(b),
  );
}

/** Of one board's wins. Ties go to the earlier game, as on the leaderboard. */
export function bestsOf({ wins }: BoardWins): Readonly<Record<'time' | 'speed', GameSummary>> {
  return {
    time: wins.reduce((best, win) => (win.timeMs <= best.timeMs ? win : best)),
    speed: wins.reduce((best, win) => (bbbvPerSecond(win) >= bbbvPerSecond(best) ? win : best)),
  };
}

/** `judged` holds verdicts reached since the games were read. */
export function lossCounts(
  games: readonly GameSummary[],
  judged: ReadonlyMap<string, Loss>,
): Readonly<Record<Loss | 'unjudged', number>> {
  const counts = {
    'provable-mine': 0,
    'needless-guess': 0,
    'forced-guess': 0,
    'first-click': 0,
    unjudged: 0,
  };
  for (const { id, result, loss } of games) {
    if (result === 'lost') counts[loss ?? judged.get(id) ?? 'unjudged']++;
  }
  return counts;
}
