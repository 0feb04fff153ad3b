/**
 * Whether a position is a clear example of a theme: one that nobody could file under another, and
 * that a person can work out. `findTheme` names every position, and most are mixtures.
 */
import { isOpen } from '../../engine/cell';
import { Knowledge } from '../odds/knowledge';
import { applyLocalRules } from '../odds/overlaps';
import { View } from '../view';
import { findTheme, settleByAllClues } from './find-theme';
import { Pair, eachPair, findLongPattern, findPairs, isSideBySide, themeOfPair } from './pairs';
import { PairTheme, Theme } from './themes';

/** How many cells a supposition may settle on the way to its contradiction. */
const MAX_CHAIN_CELLS = 7;
const MAX_CELLS_TO_COUNT = 12;

/**
 * Returns the safe cell that shows the theme best, or undefined if this is no clear example.
 * `known` holds what single clues prove of the view, and is left as it is.
 */
export function clearExample(view: View, known: Knowledge, theme: Theme): number | undefined {
  // With every mine found, the rest is safe for a reason that belongs to no one theme.
  if (known.minesLeft === 0) return undefined;
  if (theme === 'one-clue') return known.safe.at(0);
  if (known.safe.length) return undefined;
  if (theme === 'chain') return chainExample(view, known.copy());
  if (theme === 'count') return countExample(view, known.copy());
  return pairExample(view, known, theme);
}

function pairExample(view: View, known: Knowledge, theme: PairTheme): number | undefined {
  const pairs: Pair[] = [];
  for (const pair of eachPair(known)) {
    if (themeOfPair(view, known, pair) !== theme) return undefined;
    pairs.push(pair);
  }
  const textbook = pairs.find(
    (pair) =>
      pair.safe.length > 0 &&
      isSideBySide(view, pair) &&
      known.owed[pair.low] === 1 &&
      known.owed[pair.high] <= 2,
  );
  if (!textbook) return undefined;
  if (theme === '1-2' && pairs.some((pair) => looksLonger(view, known, pair))) return undefined;
  if (theme === 'reduction' && worksUnreduced(view)) return undefined;
  return textbook.safe[0];
}

/** Whether the numbers run on as 1-2-1 or 1-2-2-1, as shown or once reduced, wall or no wall. */
function looksLonger(view: View, { owed }: Knowledge, pair: Pair): boolean {
  const shown = (clue: number): number => view.cells[clue];
  const reduced = (clue: number): number => (isOpen(shown(clue)) ? owed[clue] : NaN);
  return [shown, reduced].some((numberOf) => findLongPattern(view, pair, numberOf));
}

function worksUnreduced(view: View): boolean {
  return findPairs(Knowledge.of(view)).some(({ safe }) => safe.length > 0);
}

function chainExample(view: View, known: Knowledge): number | undefined {
  if (!eachPair(known).next().done) return undefined;
  const finding = findTheme(view);
  if (finding?.theme !== 'chain') return undefined;
  return finding.cells.find((cell) => {
    const supposed = known.copy();
    supposed.settle(cell, true);
    const fails = !supposed.applySingleClues() && supposed.minesLeft >= 0;
    return fails && known.unknown - supposed.unknown <= MAX_CHAIN_CELLS;
  });
}

function countExample(view: View, known: Knowledge): number | undefined {
  if (known.unknown > MAX_CELLS_TO_COUNT) return undefined;
  applyLocalRules(known);
  settleByAllClues(known);
  return known.safe.length || known.minesLeft === 0 ? undefined : findTheme(view)?.cells[0];
}
