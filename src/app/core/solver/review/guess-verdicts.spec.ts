import { range } from 'es-toolkit';
import { gameOf, open } from '../../../../testing/boards';
import { allLayouts } from '../../../../testing/oracle';
import { randomView } from '../../../../testing/views';
import { isOpen } from '../../engine/cell';
import { neighbourTable } from '../../engine/grid';
import { Layout, minesAround } from '../../engine/layout';
import { startPosition } from '../../engine/position';
import { View } from '../view';
import { explainLoss } from './explain-loss';
import { findMistakes, lossTheme, positionBefore } from './mistakes';
import { judgeLoss } from './review';
import { Judge } from './review-judge';

// prettier-ignore
const CORNER = [
  '*........', '.........', '**.......', '.........', '.........',
  '.........', '.......*.', '.........', '.....*...',
];

/** The layouts that still fit once logic alone has opened all that it can on `real`. */
function afterLogic(view: View, layouts: Layout[], real: Layout): Layout[] {
  const table = neighbourTable(view);
  const safe = range(real.length).filter((cell) => layouts.every((layout) => !layout[cell]));
  const fitting = layouts.filter((layout) =>
    safe.every((cell) => minesAround(layout, table, cell) === minesAround(real, table, cell)),
  );
  return fitting.length === layouts.length ? layouts : afterLogic(view, fitting, real);
}

const riskIn = (layouts: Layout[], cell: number) =>
  layouts.filter((layout) => layout[cell]).length / layouts.length;

describe('the verdict on a guess', () => {
  it('is unavoidable for a sealed 50/50, which is never drilled', () => {
    const game = gameOf(CORNER, open(4, 4), open(0, 0));
    expect([judgeLoss(game), lossTheme(game)]).toEqual(['unavoidable-guess', undefined]);
    expect(findMistakes(game)).toEqual([]);
    expect(positionBefore(game, { move: 1, cell: 0 })).toBeUndefined();
  });

  it('is early for the same cell before the 50/50 shows', () => {
    const game = gameOf(CORNER, open(8, 8), open(0, 0));
    expect(explainLoss(game)).toMatchObject({ verdict: 'early-guess', proof: { isMine: false } });
    expect([lossTheme(game), findMistakes(game)]).toEqual([undefined, []]);
  });

  it('agrees with brute force', () => {
    const seen = new Map<string, number>();
    for (const seed of range(600)) {
      const spec = { rows: 3 + (seed % 2), cols: 5, mines: 4 + (seed % 5) };
      const view = randomView(spec, `${seed}`, (_, random) => random(100) < 65);
      const before = { ...startPosition({ ...spec, questionMarks: false }), ...view };
      const layouts = allLayouts(view);
      const risks = range(view.cells.length).map((cell) => riskIn(layouts, cell));
      const hasSafe = risks.some((risk, cell) => !risk && !isOpen(view.cells[cell]));
      const later = afterLogic(view, layouts, view.layout);
      const futures = layouts.length < 60 && layouts.map((one) => afterLogic(view, layouts, one));
      for (const [cell, risk] of risks.entries()) {
        if (risk % 1 === 0) continue;
        const { verdict } = new Judge(view).judge({ ...before, status: 'playing' }, [cell]);
        seen.set(verdict, (seen.get(verdict) ?? 0) + 1);
        expect(verdict === 'forced-guess').toBe(!hasSafe);
        if (!hasSafe) continue;
        expect(verdict === 'needless-guess').toBe(riskIn(later, cell) % 1 === 0);
        if (!futures) continue;
        const isUntold = futures.every((left) => Math.abs(riskIn(left, cell) - risk) < 1e-9);
        if (verdict === 'unavoidable-guess') expect(isUntold).toBe(true);
        // Where logic can learn nothing at all, every guess is unavoidable.
        if (futures.every((left) => left === layouts)) expect(verdict).toBe('unavoidable-guess');
      }
    }
    expect([...seen.values()].filter((count) => count >= 20)).toHaveLength(4);
  });
});
