import { countBy, range, sum } from 'es-toolkit';
import { allLayouts } from '../../../../testing/oracle';
import { randomView, viewOf } from '../../../../testing/views';
import { reveal } from '../../engine/apply';
import { isOpen } from '../../engine/cell';
import { deal } from '../../engine/deal';
import { neighbourTable } from '../../engine/grid';
import { Layout, countMines, minesAround } from '../../engine/layout';
import { Position, startPosition } from '../../engine/position';
import { seededRandom } from '../../engine/random';
import { solve } from '../odds/solve';
import { quickOdds } from '../proof/explain';
import { Judge } from '../review/review-judge';
import { View } from '../view';
import { GuessRule, withoutForgivenRisks } from '../guess/fate';
import { relay } from './relay';

function positionOf(view: View, layout: Layout): Position {
  const safeLeft = view.cells.filter((code) => !isOpen(code)).length - view.mines;
  const start = startPosition({ ...view, questionMarks: false }, layout);
  return { ...start, cells: view.cells, safeLeft, status: 'playing' };
}

/** Opens the cells by the rule, and checks that no shown number has changed. */
function opened(rule: GuessRule, position: Position, targets: number[], seed: string) {
  const layout = relay({ rule, position, targets, seed }) ?? position.layout!;
  const table = neighbourTable(position);
  const shown = position.cells.map((code, cell) =>
    !isOpen(code) ? code : layout[cell] ? 99 : minesAround(layout, table, cell),
  );
  expect([shown, countMines(layout)]).toEqual([position.cells, position.mines]);
  return reveal({ ...position, layout }, targets);
}

describe.each(['fair', 'strict'] as const)('%s', (rule) => {
  it('is always won by a player who never errs, and judges every other guess by its rule', () => {
    const seen = { saved: 0, other: 0 };
    for (const seed of range(80).map(String)) {
      const [spec, random] = [{ rows: 4, cols: 4, mines: 4 }, seededRandom(seed)];
      const start = startPosition(
        { ...spec, questionMarks: false },
        deal(spec, 'classic', 0, random),
      );
      let position = reveal(start, [0]);
      while (position.status === 'playing') {
        const layouts = allLayouts(position);
        const covered = range(16).filter((cell) => !isOpen(position.cells[cell]));
        const safe = covered.filter((cell) => layouts.every((layout) => !layout[cell]));
        const open = covered.filter((cell) => layouts.some((layout) => !layout[cell]));
        const isRight = (cell: number) =>
          !safe.length ||
          safe.includes(cell) ||
          new Judge(position).judge(position, [cell]).verdict === 'unavoidable-guess';
        for (const cell of covered.filter((each) => !open.includes(each) || !isRight(each))) {
          const loses = rule === 'strict' || position.layout![cell] === 1;
          expect(opened(rule, position, [cell], seed).status === 'lost').toBe(loses);
          seen.other++;
        }
        const choices = open.filter(isRight);
        const cell = choices[random(choices.length)];
        seen.saved += position.layout![cell];
        position = opened(rule, position, [cell], seed);
      }
      expect(position.status).toBe('won');
    }
    expect(Math.min(seen.saved, seen.other)).toBeGreaterThan(20);
  });
});

describe('relay', () => {
  it.each([
    ['fair', viewOf(['1....', '.....', '....2'], 4), 1, 0],
    ['strict', viewOf(['0....', '...2.', '.....'], 3), 4, 1],
  ] as const)('lays each fitting layout equally often in %s', (rule, view, cell, wanted) => {
    const layouts = allLayouts(view);
    const fitting = layouts.filter((layout) => layout[cell] === wanted).map(String);
    const position = positionOf(
      view,
      layouts.find((layout) => layout[cell] !== wanted)!,
    );
    const EACH = 60;
    const counts = countBy(range(fitting.length * EACH), (seed) =>
      String(relay({ rule, position, targets: [cell], seed: `${seed}` })),
    );
    expect(fitting.length).toBeGreaterThan(8);
    expect(Object.keys(counts).sort()).toEqual(fitting.sort());
    const chiSquared = sum(Object.values(counts).map((count) => (count - EACH) ** 2 / EACH));
    const freedom = fitting.length - 1;
    // Past the 99.9th percentile.
    expect(chiSquared).toBeLessThan(freedom + 4.5 * Math.sqrt(2 * freedom));
  });

  it('opens a chord’s safe cell first, and judges the rest on what it shows', () => {
    // The third cell is safe, and its number settles the fourth.
    const position = positionOf(viewOf(['00...'], 1), Uint8Array.of(0, 0, 0, 0, 1));
    expect(opened('strict', position, [3], '').status).toBe('lost');
    expect(opened('strict', position, [3, 2], '').status).toBe('won');
  });

  it('forgives a guess where the clues are too many to count', () => {
    const isClue = (cell: number) => cell % 2 === 1 && Math.floor(cell / 40) % 2 === 1;
    const view = randomView({ rows: 40, cols: 40, mines: 480 }, 'lattice', isClue);
    const { exact, probabilities } = quickOdds(view);
    const cell = view.layout.findIndex((mine, at) => at > 800 && !!mine && probabilities[at] < 0.5);
    expect(exact).toBe(false);
    expect(opened('strict', positionOf(view, view.layout), [cell], '').status).toBe('playing');
  });
});

describe('withoutForgivenRisks', () => {
  it('shows no risk on a forced guess, and keeps that of a certain mine', () => {
    const view = viewOf(['1..1.'], 2);
    expect([...withoutForgivenRisks(view, solve(view)).probabilities]).toEqual([NaN, 1, 0, NaN, 0]);
  });
});
