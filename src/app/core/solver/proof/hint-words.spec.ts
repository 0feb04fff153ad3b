import { viewOf } from '../../../../testing/views';
import { OFF_GRID } from '../../engine/grid';
import { hintFor } from './hint';
import { HintStep, describeHint, percentOf } from './hint-words';

const NOTHING = { area: [], safe: [], guess: [], wrongFlags: [] };

function told(drawing: string[], mines: number, step: HintStep) {
  const view = viewOf(drawing, mines);
  return describeHint(hintFor(view, OFF_GRID), view, step);
}

describe('describeHint', () => {
  it('names the cell, with its proof to draw', () => {
    expect(told(['....', '..2.', '....'], 2, 3)).toMatchObject({
      phrases: [{ key: 'hints.cellIsSafe', params: { row: 1, col: 1 } }],
      highlights: { ...NOTHING, safe: [0] },
      proofs: [{ cell: 0, clues: [6], usesTotal: true }],
    });
  });

  it.each([
    ['yes', ['1.1F.'], 2, ['hints.safeExists', 'hints.flagIsWrong']],
    // A hint that trusted this flag would call the other cell safe.
    ['no', ['F1.'], 1, ['hints.noneSafe']],
  ])('says %s at its mildest, naming no cell and trusting no flag', (_, drawing, mines, keys) => {
    const phrases = keys.map((key) => ({ key }));
    expect(told(drawing, mines, 1)).toEqual({ phrases, highlights: NOTHING });
  });

  it('says where to look, counting from 1, and marks only that area', () => {
    expect(told(['1.1.....'], 2, 2)).toEqual({
      phrases: [
        { key: 'hints.lookIn', params: { row: 1, row2: 1, col: 1, col2: 4 } },
        { key: 'hints.nudgeSingle' },
      ],
      highlights: { ...NOTHING, area: [0, 1, 2, 3] },
    });
  });

  it('marks a wrong flag beside the safe cell, with the proofs of both', () => {
    expect(told(['1.1...F1.1'], 3, 3)).toMatchObject({
      highlights: { ...NOTHING, safe: [3], wrongFlags: [6] },
      proofs: [
        { clues: [0, 2], mines: [1] },
        { clues: [7, 9], mines: [8] },
      ],
    });
  });

  it.each([1, 2, 3] as const)(
    'never says that nothing is safe on an estimate, at step %i',
    (step) => {
      const hint = { kind: 'guess', cell: 0, risk: 0.2, exact: false, flagged: false } as const;
      const keys = describeHint(hint, { rows: 9, cols: 9 }, step).phrases.map(({ key }) => key);
      const more = [[], ['hints.guessIn'], ['hints.guessEstimate']][step - 1];
      expect(keys).toEqual(['hints.noneFound', ...more]);
    },
  );
});

it.each([
  [0, 0],
  [1e-9, 0.1],
  [0.004, 0.4],
  [1 / 3, 33],
  [0.996, 99.6],
  [1 - 1e-9, 99.9],
  [1, 100],
])('gives a risk of %d as %d percent', (risk, percent) => {
  expect(percentOf(risk)).toBe(percent);
});
