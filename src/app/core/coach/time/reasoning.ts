import { sortBy } from 'es-toolkit';
import { Size, colOf, rowOf } from '../../engine/grid';
import { Position } from '../../engine/position';
import { Knowledge, SAFE, UNKNOWN } from '../../solver/odds/knowledge';
import { settleByAllClues } from '../../solver/puzzles/find-theme';
import { findPairs, themeOfPair } from '../../solver/puzzles/pairs';
import { THEMES } from '../../solver/puzzles/themes';
import { Judge } from '../../solver/review/review-judge';
import { Pattern } from './parts';

/** In cells, in a straight line. */
export function distance(size: Size, from: number, to: number): number {
  return Math.hypot(rowOf(size, from) - rowOf(size, to), colOf(size, from) - colOf(size, to));
}

/** Names the weakest reasoning that proves the cells of each click, over one game in order. */
export class Reasoning {
  /** Only what one clue at a time proves, so that a pair's result never passes for that. */
  private readonly plain: Knowledge;
  /** The review's own judge, so that the two agree on what was a guess. */
  private readonly judge: Judge;

  constructor(start: Position) {
    this.plain = Knowledge.of(start);
    this.judge = new Judge(start);
  }

  behind(before: Position, targets: readonly number[]): 'one-clue' | Pattern | 'guess' {
    this.plain.applySingleClues();
    const unproven = targets.filter((cell) => this.plain.status[cell] !== SAFE);
    if (!unproven.length) return 'one-clue';
    if (this.judge.judge(before, targets).verdict !== 'safe') return 'guess';
    return patternFor(before, this.plain.copy(), unproven);
  }

  /** Takes in the numbers that a click showed. */
  observe(after: Position, opened: readonly number[]): void {
    this.judge.observe(after, opened);
    for (const cell of opened) {
      if (this.plain.status[cell] === UNKNOWN) this.plain.settle(cell, false);
      this.plain.open(cell, after.cells[cell]);
    }
  }
}

/** Applies pairs of clues, the nearest first, and names the one that completes the proof. */
function patternFor(view: Position, known: Knowledge, targets: readonly number[]): Pattern {
  const isProven = (): boolean => targets.every((cell) => known.status[cell] === SAFE);
  for (let pairs = findPairs(known); pairs.length; pairs = findPairs(known)) {
    const named = pairs.map((pair) => {
      const cells = [...pair.safe, ...pair.mines];
      const away = Math.min(...cells.map((cell) => distance(view, cell, targets[0])));
      return { cells, away, mines: pair.mines, theme: themeOfPair(view, known, pair) };
    });
    const ordered = sortBy(named, ['away', ({ theme }) => THEMES.indexOf(theme)]);
    for (const { cells, mines, theme } of ordered) {
      for (const cell of cells) {
        if (known.status[cell] === UNKNOWN) known.settle(cell, mines.includes(cell));
      }
      known.applySingleClues();
      if (isProven()) return theme;
    }
  }
  return settleByAllClues(known) && !isProven() ? 'count' : 'chain';
}
