import { allLayouts } from '../../../../testing/oracle';
import { randomView } from '../../../../testing/views';
import { analyse } from '../analysis/analyse';
import { cluesByCell, cluesOf, countCovered } from '../proof/proof-clues';
import { View } from '../view';
import { mineBounds } from './mine-bounds';

const lattice = (rows: number, cols: number, mines: number) =>
  randomView(
    { rows, cols, mines },
    'lattice',
    (cell) => cell % 2 === 1 && Math.floor(cell / cols) % 2 === 1,
  );

/** The cells that touch no clue may all be mines. */
function totalsOf(view: View) {
  const clues = cluesOf(view);
  const { min, max } = mineBounds(clues, 20_000_000);
  return { min, max: max + countCovered(view) - cluesByCell(clues).size };
}

describe('mineBounds', () => {
  it.each([0, 2000, 1_000_000])('rules out no layout, in %i steps', (steps) => {
    for (let seed = 0; seed < 40; seed++) {
      const spec = { rows: 3, cols: 5, mines: 1 + (seed % 7) };
      const view = randomView(spec, `${seed}`, (_, random) => random(100) < 45);
      const clues = cluesOf(view);
      const { min, max } = mineBounds(clues, steps);
      const cells = [...cluesByCell(clues).keys()];
      const counts = allLayouts(view).map((layout) => cells.filter((at) => layout[at]).length);
      expect(counts.filter((count) => count < min || count > max)).toEqual([]);
    }
  });

  it('comes within two of a lattice’s exact range', () => {
    const view = lattice(16, 30, 99);
    const { min, max } = totalsOf(view);
    expect(analyse({ ...view, mines: 10 })).toMatchObject({ clash: { nearest: 54, fits: true } });
    expect(analyse({ ...view, mines: 300 })).toMatchObject({ clash: { nearest: 136, fits: true } });
    expect([52, 53, 54]).toContain(min);
    expect([136, 137, 138]).toContain(max);
  });

  it('finds impossible totals of a lattice that is too tangled to count', () => {
    const view = lattice(30, 30, 200);
    const { min, max } = totalsOf(view);
    const judge = (mines: number) => analyse({ ...view, mines }, 5_000_000);
    expect(judge(200)).toMatchObject({ kind: 'solved', odds: { exact: false } });
    expect(judge(min - 5)).toMatchObject({ clash: { kind: 'too-few', fits: false } });
    expect(judge(max + 10)).toMatchObject({ clash: { kind: 'too-many', fits: false } });
  });
});
