import * as fc from 'fast-check';
import { allLayouts, bruteForceOdds } from '../../../../testing/oracle';
import { check } from '../../../../testing/seeded';
import { randomView, viewOf } from '../../../../testing/views';
import { NoLayoutError, Odds, solve } from './solve';
import { View } from '../view';

const smallView = fc
  .record({
    rows: fc.integer({ min: 1, max: 4 }),
    cols: fc.integer({ min: 2, max: 5 }),
    percent: fc.integer({ min: 0, max: 70 }),
    seed: fc.string(),
  })
  .map(({ rows, cols, percent, seed }) => {
    const mines = Math.round((rows * cols * percent) / 100);
    return randomView({ rows, cols, mines }, seed, (_, random) => random(5) < 2);
  });

/** Clues on every other cell of every other row, which ties the whole board together. */
const lattice = (side: number, mines: number) =>
  randomView(
    { rows: side, cols: side, mines },
    'lattice',
    (cell) => cell % 2 === 1 && cell % (2 * side) > side,
  );

const where = (odds: readonly number[], value: number) =>
  [...odds.keys()].filter((cell) => odds[cell] === value);
const covered = ({ probabilities }: Odds) =>
  [...probabilities].filter((risk) => !Number.isNaN(risk));
const sum = (values: readonly number[]) => values.reduce((a, b) => a + b, 0);
const errors = (odds: Odds, truth: ArrayLike<number>) =>
  Array.from(odds.probabilities, (risk, cell) =>
    Object.is(risk, truth[cell]) ? 0 : Math.abs(risk - truth[cell]),
  );

function expectBruteForce(view: View) {
  const truth = bruteForceOdds(view);
  const odds = solve(view);
  expect(odds).toMatchObject({ exact: true, safe: where(truth, 0), mines: where(truth, 1) });
  expect(Math.max(...errors(odds, truth))).toBeLessThan(1e-12);
}

describe('solve', () => {
  it.each([
    ['a covered board', ['..', '..'], 1, [1 / 4, 1 / 4, 1 / 4, 1 / 4]],
    ['a 1-2-1', ['121', '...'], 2, [1, 0, 1]],
    ['a total that empties the rest', ['.1...'], 1, [1 / 2, 1 / 2, 0, 0]],
    ['a total that fills the rest', ['.1...'], 3, [1 / 2, 1 / 2, 1, 1]],
    [
      'a total that weighs the frontier',
      ['.1.1....'],
      2,
      [1 / 4, 3 / 4, 1 / 4, 1 / 4, 1 / 4, 1 / 4],
    ],
    ['marks, which prove nothing', ['F1?'], 1, [1 / 2, 1 / 2]],
    ['a board with no mines', ['..'], 0, [0, 0]],
    ['an open board', ['00'], 0, []],
  ])('gives the odds of %s', (_, drawing, mines, expected) => {
    const close = expected.map((risk): unknown => expect.closeTo(risk, 12));
    expect(covered(solve(viewOf(drawing, mines)))).toEqual(close);
  });

  it.each([
    ['a number with too few neighbours', ['2.'], 1],
    ['a number with none', ['10'], 0],
    ['numbers that disagree', ['12', '..'], 2],
    ['too few mines', ['.1..1.'], 1],
    ['too many mines', ['.1..'], 3],
  ])('refuses %s', (_, drawing, mines) => {
    expect(() => solve(viewOf(drawing, mines))).toThrow(NoLayoutError);
  });

  it('equals brute force on small boards', () => {
    check(fc.property(smallView, expectBruteForce), 300);
  });

  it('equals brute force, or refuses, when the total is changed', () => {
    check(
      fc.property(smallView, fc.constantFrom(-2, -1, 1, 2), (real, change) => {
        const view = { ...real, mines: Math.max(0, real.mines + change) };
        if (allLayouts(view).length) expectBruteForce(view);
        else expect(() => solve(view)).toThrow(NoLayoutError);
      }),
    );
  });

  it.each([30, 2000, 5000, 9900])('stays exact on 100 × 100 with %i mines', (mines) => {
    const view = randomView(
      { rows: 100, cols: 100, mines },
      'large',
      (_, random) => random(12) === 0,
    );
    const odds = solve(view);
    expect(odds.exact).toBe(true);
    expect(sum(covered(odds))).toBeCloseTo(mines, 6);
    expect(odds.safe.filter((cell) => view.layout[cell])).toEqual([]);
    expect(odds.mines.filter((cell) => !view.layout[cell])).toEqual([]);
  });

  it('tells a tiny chance from none, when the total is at its limit', () => {
    // Each pair of 1s holds one mine in its 3 shared cells, or two in 5 × 5 ways.
    const block = ['.....', '.1.1.', '.....'].map((row) => row.repeat(20));
    const drawing = Array.from({ length: 33 }, () => block).flat();
    const pairs = 20 * 33;
    expect(solve(viewOf(drawing, pairs)).safe).toHaveLength(10 * pairs);
    const oneMore = solve(viewOf(drawing, pairs + 1));
    expect(oneMore).toMatchObject({ exact: true, safe: [] });
    expect(oneMore.probabilities[0]).toBeCloseTo(1 / pairs / 5, 12);
  });
});

describe('solve past its budget', () => {
  it('calls a cell certain only when it is', () => {
    check(
      fc.property(smallView, fc.constantFrom(0, 100, 1000), (view, budget) => {
        const truth = bruteForceOdds(view);
        const odds = solve(view, budget);
        expect(where(truth, 0)).toEqual(expect.arrayContaining([...odds.safe]));
        expect(where(truth, 1)).toEqual(expect.arrayContaining([...odds.mines]));
        const unproven = covered(odds).filter((risk) => risk > 0 && risk < 1);
        expect(unproven.length + odds.safe.length + odds.mines.length).toBe(
          view.cells.filter((code) => code > 8).length,
        );
      }),
    );
  });

  it('comes close to the exact odds', () => {
    const view = lattice(16, 60);
    const truth = solve(view);
    const odds = solve(view, 500_000);
    expect([truth.exact, odds.exact]).toEqual([true, false]);
    expect(sum(errors(odds, truth.probabilities)) / covered(odds).length).toBeLessThan(0.03);
    expect(truth.safe).toEqual(expect.arrayContaining([...odds.safe]));
  });

  it('keeps to the mine total on a board far too tangled to count', () => {
    const view = lattice(40, 500);
    const odds = solve(view, 1_000_000);
    expect(odds.exact).toBe(false);
    expect(Math.abs(sum(covered(odds)) - 500)).toBeLessThan(5);
    expect(odds.safe.filter((cell) => view.layout[cell])).toEqual([]);
    expect(() => solve({ ...view, mines: 20 }, 1_000_000)).toThrow(NoLayoutError);
  });
});
