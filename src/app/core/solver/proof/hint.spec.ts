import * as fc from 'fast-check';
import { allLayouts } from '../../../../testing/oracle';
import { luckyGame, positionsOf } from '../../../../testing/review-games';
import { check } from '../../../../testing/seeded';
import { viewOf } from '../../../../testing/views';
import { COVERED, FLAG } from '../../engine/cell';
import { OFF_GRID, colOf } from '../../engine/grid';
import { SafeHint, hintFor } from './hint';
import { View } from '../view';

function safeHint(view: View, near = OFF_GRID) {
  const hint = hintFor(view, near);
  expect(hint.kind).toBe('safe');
  return hint as SafeHint;
}

describe('hintFor', () => {
  it.each([
    ['one clue', ['..10', '2.20', '..20'], 2, 1, [2, 10], 'all-mines all-safe'],
    ['two clues', ['2...', '..2.', '.1..'], 3, 8, [0, 9], 'overlap overlap'],
    ['a chain', ['..10', '..21', '....'], 2, 9, [2, 6, 7], 'suppose overlap too-few refuted'],
    [
      'cases',
      ['2...', '..31', '2.2.'],
      4,
      5,
      [0, 6, 7, 8],
      'suppose suppose all-safe all-mines all-safe too-few refuted all-mines all-safe clash refuted',
    ],
    [
      'a chain after a lead-up',
      ['1.2.', '.2.2', '232.', '..1.'],
      5,
      1,
      [0, 2, 5, 7, 8, 10],
      'overlap suppose all-safe all-safe all-mines all-mines too-many refuted',
    ],
  ])('reasons from %s', (_, drawing, mines, cell, clues, kinds) => {
    const { proof } = safeHint(viewOf(drawing, mines));
    expect(proof).toMatchObject({ cell, clues, isMine: false, usesTotal: false, minimal: true });
    expect(proof.steps.map(({ kind }) => kind).join(' ')).toBe(kinds);
  });

  it.each([
    ['1-1', ['.1..', '.11.', '....'], 2, [1, 5], []],
    ['1-1', ['....', '..32', '..10'], 4, [6, 10], [2, 3]],
    ['1-2', ['.1000', '.2211', '.....'], 3, [7, 8], []],
    ['1-2-1', ['0000', '1211', '....'], 2, [4, 5, 6], []],
    ['1-2-2-1', ['....', '1221', '0000'], 2, [4, 5, 6, 7], []],
    ['1-2-2-1', ['.100', '2321', '....'], 3, [4, 5, 6, 7], [0]],
  ])('names the %s pattern in %j', (name, drawing, mines, clues, subtracted) => {
    expect(safeHint(viewOf(drawing, mines)).proof.pattern).toEqual({ name, clues, subtracted });
  });

  it.each([
    ['total-safe', ['....', '..2.', '....'], 2, 0, [6]],
    ['total-too-few', ['1...', '..3.', '....'], 5, 1, [0, 6]],
    ['total-mismatch', ['..211', '..3..', '.22.2'], 5, 0, [2, 3, 11, 12]],
  ])('uses the mine total in a step of the kind %s', (kind, drawing, mines, cell, clues) => {
    const { proof } = safeHint(viewOf(drawing, mines));
    expect(proof).toMatchObject({ cell, clues, usesTotal: true });
    expect(proof.steps.map((step) => step.kind)).toContain(kind);
  });

  it('offers the safe cell nearest to the last move', () => {
    const view = viewOf(['1.1....1.1'], 2);
    expect([0, 9].map((near) => safeHint(view, near).cell)).toEqual([3, 6]);
  });

  it('offers one clue far away before two clues nearby', () => {
    const pairOnly = viewOf(['1.........', '1.........', '..........'], 4);
    expect(safeHint(pairOnly, 0).cell).toBe(20);
    const easier = viewOf(['1.......1.', '1.......11', '........00'], 4);
    expect(colOf(easier, safeHint(easier, 0).cell)).toBe(7);
  });

  it('points out a wrong flag, and no flag that is only doubtful', () => {
    expect(safeHint(viewOf(['1F1.FF.1.1'], 3), 0).wrongFlag).toBeUndefined();
    expect(safeHint(viewOf(['1F1...F1.1'], 3), 0)).toMatchObject({
      cell: 3,
      wrongFlag: { cell: 6, isMine: false, clues: [7, 9] },
    });
  });

  it('gives a guess and its exact risk when nothing is safe', () => {
    const guess = { kind: 'guess', risk: 0.5, exact: true };
    expect(hintFor(viewOf(['.1.'], 1), 1)).toMatchObject({ ...guess, flagged: false });
    expect(hintFor(viewOf(['F1F'], 1), 1)).toMatchObject({ ...guess, flagged: true });
  });

  it('calls the risk an estimate on a board too tangled to count', () => {
    const line = (row: number) => (row % 2 ? '.3'.repeat(12) + '.' : '.'.repeat(25));
    const drawing = Array.from({ length: 25 }, (_, row) => line(row));
    expect(hintFor(viewOf(drawing, 200), 0)).toMatchObject({ kind: 'guess', exact: false });
  });

  it('has nothing to work out before the first move or after the last', () => {
    expect(hintFor(viewOf(['..F'], 1), OFF_GRID)).toEqual({ kind: 'unopened' });
    expect(hintFor(viewOf(['01F'], 1), 0)).toEqual({ kind: 'cleared' });
  });

  it('gives the same hint on boards that look the same, and the same cell under any flags', () => {
    const property = fc.property(fc.nat(), fc.nat(), (seed, pick) => {
      const positions = positionsOf(luckyGame({ rows: 4, cols: 4, mines: 4 }, `${seed}`, 50));
      const position = positions[pick % positions.length];
      const hint = hintFor(position, pick % 16);
      const layouts = allLayouts(position);
      const twin = { ...position, layout: layouts[pick % layouts.length] };
      expect(hintFor(twin, pick % 16)).toEqual(hint);

      const flagged = (cell: number) => (seed >> cell) & 1;
      const cells = position.cells.map((code, at) =>
        code === COVERED && flagged(at) ? FLAG : code,
      );
      const ignoringFlags = { wrongFlag: undefined, flagged: undefined };
      expect({ ...hintFor({ ...position, cells }, pick % 16), ...ignoringFlags }).toEqual({
        ...hint,
        ...ignoringFlags,
      });
    });
    check(property, 40);
  });
});
