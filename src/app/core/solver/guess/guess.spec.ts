import * as fc from 'fast-check';
import { allLayouts } from '../../../../testing/oracle';
import { check } from '../../../../testing/seeded';
import { randomView, viewOf } from '../../../../testing/views';
import { COVERED, FLAG } from '../../engine/cell';
import { neighbourTable } from '../../engine/grid';
import { Layout, minesAround } from '../../engine/layout';
import { LEVELS } from '../../engine/levels';
import { bestGuess } from './guess';
import { solve } from '../odds/solve';
import { View } from '../view';

const guessOn = (view: View, budget?: number) => bestGuess(view, solve(view, budget));
const covered = (rows: number, cols: number) =>
  Array.from({ length: rows }, () => '.'.repeat(cols));

/** How many of the layouts perfect play wins after opening `cell`, by trying everything. */
function winsAfter(view: View, layouts: Layout[], cell: number, rest: number[]): number {
  const others = rest.filter((other) => other !== cell);
  const parts = new Map<number, Layout[]>();
  for (const layout of layouts.filter((layout) => !layout[cell])) {
    const shown = minesAround(layout, neighbourTable(view), cell);
    parts.set(shown, [...(parts.get(shown) ?? []), layout]);
  }
  const winsOf = (part: Layout[]) =>
    part.length === 1 ? 1 : Math.max(...others.map((next) => winsAfter(view, part, next, others)));
  return [...parts.values()].reduce((wins, part) => wins + winsOf(part), 0);
}

describe('bestGuess', () => {
  it.each(Object.entries(LEVELS))('opens %s in a corner', (_, { rows, cols, mines }) => {
    const { cell, risk } = guessOn(viewOf(covered(rows, cols), mines));
    expect(cell).toBe(0);
    expect(risk).toBeCloseTo(mines / (rows * cols), 12);
  });

  it('takes a safe cell when there is one', () => {
    expect(guessOn(viewOf(['121', '...'], 2))).toEqual({ cell: 4, risk: 0 });
  });

  it('refuses a game that is won', () => {
    expect(() => guessOn(viewOf(['1.'], 1))).toThrow('the game is won');
  });

  it('takes a toss that is sure to come before a safer guess', () => {
    // The two corner cells share a mine, and only mines and these clues can see them.
    const corner = ['...', '14.', '25.', '...'].map((row) => row.padEnd(9, '.'));
    const view = viewOf([...corner, ...covered(5, 9)], 15);
    expect(guessOn(view)).toEqual({ cell: 0, risk: 0.5 });
  });

  it('plays an endgame perfectly, even where the safest cell is not the best', () => {
    let riskier = 0;
    for (let seed = 0; seed < 1500; seed++) {
      const view = randomView(
        { rows: 3, cols: 3, mines: 2 + (seed % 3) },
        `${seed}`,
        (_, random) => random(3) === 0,
      );
      const odds = solve(view);
      const rest = [...view.cells.keys()].filter((cell) => view.cells[cell] === COVERED);
      if (odds.safe.length || rest.length > 7 || rest.length === view.mines) continue;
      const layouts = allLayouts(view);
      const wins = rest.map((cell) => winsAfter(view, layouts, cell, rest));
      const { cell, risk } = bestGuess(view, odds);
      expect(wins[rest.indexOf(cell)]).toBe(Math.max(...wins));
      if (rest.some((other) => odds.probabilities[other] < risk - 1e-9)) riskier++;
    }
    expect(riskier).toBeGreaterThan(0);
  });

  it('picks a cell that may be safe, whatever the flags and the budget', () => {
    check(
      fc.property(fc.string(), fc.constantFrom(0, undefined), (seed, budget) => {
        const view = randomView(
          { rows: 9, cols: 9, mines: 25 },
          seed,
          (_, random) => random(12) === 0,
        );
        const flagged = view.cells.map((code, cell) =>
          code === COVERED && cell % 3 ? FLAG : code,
        );
        const guess = guessOn(view, budget);
        expect(guess.risk).toBeLessThan(1);
        expect(guessOn({ ...view, cells: flagged }, budget)).toEqual(guess);
      }),
      30,
    );
  });
});
