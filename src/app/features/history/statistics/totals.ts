import { groupBy, sortBy, sumBy } from 'es-toolkit';
import { bestOf, categoryKey, isFairWin, isWon } from '../../../core/records/ranking';
import { GameSummary, Loss, lossOf } from '../../../core/records/schema';
import { levelRank } from '../list/sorting';
import type { GuessTally, Judged } from '../../../core/solver/review/judge-game';

// Every list of games here is newest first.

const LATEST_GAMES = 100;

export interface Totals {
  /** Won, lost or abandoned. */
  readonly played: number;
  readonly won: number;
  readonly abandoned: number;
  /** Wins in a row, up to the latest game. */
  readonly streak: number;
  readonly bestStreak: number;
}

/** The games of one size, mine count and mode, which can be compared with each other. */
export interface Category {
  readonly key: string;
  readonly games: readonly GameSummary[];
  /** Those that can hold a record. There is at least one. */
  readonly wins: readonly GameSummary[];
}

export const SIDE_GAMES = ['daily', 'race', 'practice'] as const;

/** Returns the kind of a game that the totals leave out, or undefined for an ordinary game. */
export function sideKindOf(game: GameSummary): (typeof SIDE_GAMES)[number] | undefined {
  if (game.unranked === 'practice' || game.unranked === 'retry') return 'practice';
  if (game.unranked === 'race') return 'race';
  return game.daily ? 'daily' : undefined;
}

export function totalsOf(games: readonly GameSummary[]): Totals {
  let won = 0;
  let abandoned = 0;
  let streak = 0;
  let bestStreak = 0;
  for (let index = games.length - 1; index >= 0; index--) {
    const game = games[index];
    if (isWon(game)) won++;
    if (game.result === 'abandoned') abandoned++;
    streak = isWon(game) ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return { played: games.length, won, abandoned, streak, bestStreak };
}

export const latestForm = (games: readonly GameSummary[]): Totals =>
  totalsOf(games.slice(0, LATEST_GAMES));

/** The levels in their order, and then custom boards. Within each, the last played is first. */
export function categoriesOf(all: readonly GameSummary[]): Category[] {
  const categories = Object.entries(groupBy(all, categoryKey))
    .map(([key, games]): Category => ({ key, games, wins: games.filter(isFairWin) }))
    .filter(({ wins }) => wins.length);
  return sortBy(categories, [({ wins }) => levelRank(wins[0])]);
}

/** The fastest win at each 3BV, from the lowest 3BV up. */
export function fastestByBbbv(wins: readonly GameSummary[]): GameSummary[] {
  const fastest = Object.values(groupBy(wins, ({ bbbv }) => bbbv)).flatMap(
    (equals) => bestOf(equals, { measure: 'time', noFlag: false }) ?? [],
  );
  return sortBy(fastest, ['bbbv']);
}

/** `judged` holds verdicts reached since the games were read. */
export function lossCounts(
  games: readonly GameSummary[],
  judged: ReadonlyMap<string, Partial<Judged>>,
): Readonly<Record<Loss | 'unjudged', number>> {
  const counts = {
    'provable-mine': 0,
    'needless-guess': 0,
    'early-guess': 0,
    'unavoidable-guess': 0,
    'forced-guess': 0,
    'first-click': 0,
    unjudged: 0,
  };
  for (const game of games) {
    if (game.result === 'lost') counts[lossOf(game) ?? judged.get(game.id)?.loss ?? 'unjudged']++;
  }
  return counts;
}

/** The guesses of those games that have been judged, and how many games that is. */
export function guessTotals(
  games: readonly GameSummary[],
  judged: ReadonlyMap<string, Judged>,
): GuessTally & { readonly games: number } {
  const tallies = games.flatMap(({ id, guesses }) => guesses ?? judged.get(id)?.guesses ?? []);
  const total = (part: keyof GuessTally): number => sumBy(tallies, (tally) => tally[part]);
  return {
    games: tallies.length,
    made: total('made'),
    survived: total('survived'),
    expected: total('expected'),
  };
}
