import * as fc from 'fast-check';
import { allLayouts } from '../../../../testing/oracle';
import { check } from '../../../../testing/seeded';
import { randomView, viewOf } from '../../../../testing/views';
import { COVERED, isOpen } from '../../engine/cell';
import { neighbours } from '../../engine/grid';
import { View } from '../view';
import { analyse } from './analyse';

const clashOf = (view: View, budget?: number) => {
  const analysis = analyse(view, budget);
  return analysis.kind === 'impossible' ? analysis.clash : undefined;
};

/** Whether any mines at all meet these clues, by trying every choice. */
function canMeet(view: View, clues: readonly number[]) {
  const covered = [...view.cells.keys()].filter((cell) => !isOpen(view.cells[cell]));
  const minesBy = (clue: number, bits: number) =>
    neighbours(view, clue).filter(
      (cell) => !isOpen(view.cells[cell]) && (bits >> covered.indexOf(cell)) & 1,
    ).length;
  return Array.from({ length: 2 ** covered.length }).some((_, bits) =>
    clues.every((clue) => minesBy(clue, bits) === view.cells[clue]),
  );
}

describe('analyse', () => {
  it('gives a guess only when no cell is safe and some cell is left', () => {
    expect(analyse(viewOf(['1..', '...'], 1))).toMatchObject({
      odds: { safe: [2, 5] },
      guess: undefined,
    });
    expect(analyse(viewOf(['1.', '..'], 1))).toMatchObject({
      guess: { risk: expect.closeTo(1 / 3) as number },
    });
    expect(analyse(viewOf(['1.'], 1))).toMatchObject({ odds: { mines: [1] }, guess: undefined });
    expect(analyse(viewOf(['0'], 0))).toMatchObject({ kind: 'solved', guess: undefined });
  });

  it.each([
    [['4.', '..'], 3, { kind: 'no-room', cells: [0], room: 3 }],
    [['100', '00.'], 0, { kind: 'no-room', cells: [0], room: 0 }],
    [['1321', '....'], 3, { kind: 'clues', cells: [0, 1] }],
    [['2..', '...'], 1, { kind: 'too-few', nearest: 2, fits: true }],
    [['1..', '...'], 5, { kind: 'too-many', nearest: 3, fits: true }],
  ])('finds what is wrong with %j and %i mines', (drawing, mines, clash) => {
    expect(clashOf(viewOf(drawing, mines))).toEqual(clash);
  });

  it('names only clues that clash, all of them needed, or else the nearest total that fits', () => {
    const kinds = new Set<string>();
    const edits = fc.array(fc.tuple(fc.nat(11), fc.nat(3)), { maxLength: 2 });
    check(
      fc.property(fc.nat(), edits, fc.nat(7), (seed, slips, mines) => {
        const dealt = randomView(
          { rows: 3, cols: 4, mines: 3 },
          `${seed}`,
          (cell) => cell % 3 !== seed % 3,
        );
        const view = { ...dealt, mines };
        for (const [cell, code] of slips) view.cells[cell] = code;
        const fitsTotal = (total: number) => allLayouts({ ...view, mines: total }).length > 0;
        const clash = clashOf(view);
        expect(clash === undefined).toBe(fitsTotal(mines));
        if (!clash) return;
        kinds.add(clash.kind);
        if ('cells' in clash) {
          expect(canMeet(view, clash.cells)).toBe(false);
          for (const spared of clash.cells) {
            expect(
              canMeet(
                view,
                clash.cells.filter((cell) => cell !== spared),
              ),
            ).toBe(true);
          }
        } else if ('nearest' in clash) {
          expect(fitsTotal(clash.nearest)).toBe(true);
          expect(fitsTotal(clash.nearest + Math.sign(mines - clash.nearest))).toBe(false);
        }
      }),
    );
    expect([...kinds].sort()).toEqual(['clues', 'no-room', 'too-few', 'too-many']);
  });

  it('follows a clash along a chain that no square holds', () => {
    const chain = '0' + '.1'.repeat(30) + '.1.0';
    const clash = clashOf(viewOf([chain], 15));
    expect(clash).toEqual({
      kind: 'clues',
      cells: [...chain].flatMap((mark, cell) => (mark === '.' ? [] : [cell])),
    });
  });

  describe('on the largest lattice', () => {
    const isLattice = (cell: number) => cell % 2 === 1 && Math.floor(cell / 100) % 2 === 1;
    const lattice = () => randomView({ rows: 100, cols: 100, mines: 2000 }, 'lattice', isLattice);

    it('finds two clues that clash', () => {
      const view = lattice();
      view.cells.set([8, COVERED, 0], 5151);
      const clash = clashOf(view, 100_000);
      expect(clash).toMatchObject({
        kind: 'clues',
        cells: [expect.any(Number), expect.any(Number)],
      });
      expect(clash).toMatchObject({ cells: expect.arrayContaining([5151]) as number[] });
    });

    it('blames a total that is far too low, without promising that its bound fits', () => {
      expect(clashOf({ ...lattice(), mines: 10 }, 100_000)).toMatchObject({
        kind: 'too-few',
        fits: false,
      });
    });
  });
});
