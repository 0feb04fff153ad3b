import { OFF_GRID, cellAt, colOf, rowOf } from '../../engine/grid';
import { Knowledge, OPEN, UNKNOWN } from '../odds/knowledge';
import { View } from '../view';
import { PairTheme } from './themes';

/** Two clues that settle something: `high` needs all its own cells, so `low` needs none of its. */
export interface Pair {
  readonly low: number;
  readonly high: number;
  readonly mines: readonly number[];
  readonly safe: readonly number[];
}

const LONG_PATTERNS = [
  { theme: '1-2-1', numbers: [1, 2, 1] },
  { theme: '1-2-2-1', numbers: [1, 2, 2, 1] },
] as const;

/** Every pair of clues that settles a cell, given what is known. It settles nothing itself. */
export const findPairs = (known: Knowledge): Pair[] => [...eachPair(known)];

/** The same one at a time, for a search that the first pair usually ends. */
export function* eachPair(known: Knowledge): Generator<Pair> {
  const { table, status, owed } = known;
  const own = (clue: number, other: number): number[] =>
    unknownAround(known, clue).filter((cell) => !table[other].includes(cell));
  for (let high = 0; high < status.length; high++) {
    if (!known.isLiveClue(high)) continue;
    const shared = new Map<number, number>();
    for (const cell of unknownAround(known, high)) {
      for (const low of table[cell]) {
        if (status[low] === OPEN && low !== high) shared.set(low, (shared.get(low) ?? 0) + 1);
      }
    }
    for (const [low, count] of shared) {
      if (owed[high] - owed[low] !== known.unknownNear[high] - count) continue;
      const [mines, safe] = [own(high, low), own(low, high)];
      if (mines.length || safe.length) yield { low, high, mines, safe };
    }
  }
}

/** A pair with no name of its own, such as 2-2 or 1-4, takes that of the one that reasons alike. */
export function themeOfPair(view: View, known: Knowledge, pair: Pair): PairTheme {
  const isReduced = (clue: number): boolean => known.owed[clue] !== view.cells[clue];
  if (isReduced(pair.low) || isReduced(pair.high)) return 'reduction';
  if (!pair.mines.length) return '1-1';
  const long = findLongPattern(view, pair, (clue) => view.cells[clue]);
  return long && !long.clues.some(isReduced) && facesOneWall(view, known, long.clues)
    ? long.theme
    : '1-2';
}

export function isSideBySide(view: View, { low, high }: Pair): boolean {
  const [down, right] = stepBetween(view, low, high);
  return Math.abs(down) + Math.abs(right) === 1;
}

/** Reads on from the low clue through the high one, and returns the pattern that they start. */
export function findLongPattern(
  view: View,
  pair: Pair,
  numberOf: (clue: number) => number,
): { readonly theme: PairTheme; readonly clues: readonly number[] } | undefined {
  if (!isSideBySide(view, pair)) return undefined;
  const [down, right] = stepBetween(view, pair.low, pair.high);
  const [row, col] = [rowOf(view, pair.low), colOf(view, pair.low)];
  for (const { theme, numbers } of LONG_PATTERNS) {
    const clues = numbers.map((_, along) => cellAt(view, row + along * down, col + along * right));
    const matches = clues.every((clue, at) => clue !== OFF_GRID && numberOf(clue) === numbers[at]);
    if (matches) return { theme, clues };
  }
  return undefined;
}

function facesOneWall(view: View, known: Knowledge, line: readonly number[]): boolean {
  const across = rowOf(view, line[0]) === rowOf(view, line[1]) ? rowOf : colOf;
  const wall = line.flatMap((clue) => unknownAround(known, clue));
  return wall.every((cell) => across(view, cell) === across(view, wall[0]));
}

function stepBetween(view: View, from: number, to: number): [down: number, right: number] {
  return [rowOf(view, to) - rowOf(view, from), colOf(view, to) - colOf(view, from)];
}

function unknownAround({ table, status }: Knowledge, clue: number): number[] {
  return table[clue].filter((cell) => status[cell] === UNKNOWN);
}
