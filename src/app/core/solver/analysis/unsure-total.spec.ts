import fc from 'fast-check';
import { range } from 'es-toolkit';
import { viewOf } from '../../../../testing/views';
import { COVERED } from '../../engine/cell';
import { neighbourTable } from '../../engine/grid';
import { analyse } from './analyse';
import { analyseUnsure } from './unsure-total';

describe('analyseUnsure', () => {
  it('says which certain cells rest on an assumed total', () => {
    expect(analyseUnsure(viewOf(['1..', '...'], 1), 'assumed')).toMatchObject({ byTotal: [2, 5] });
    expect(analyseUnsure(viewOf(['1.'], 1), 'assumed')).toMatchObject({ byTotal: [] });
  });

  it('gives no odds and no guess for an unknown total', () => {
    expect(analyseUnsure(viewOf(['1..', '...'], 0), 'unknown')).toEqual({
      kind: 'solved',
      odds: { exact: true, safe: [], mines: [], probabilities: new Float64Array(6).fill(NaN) },
    });
  });

  it('still finds numbers that conflict', () => {
    expect(analyseUnsure(viewOf(['1321', '....'], 0), 'unknown')).toMatchObject({
      kind: 'impossible',
      clash: { kind: 'clues', cells: [0, 1] },
    });
  });

  it('calls certain exactly the cells that are so for every total that fits', () => {
    const size = { rows: 4, cols: 5 };
    const kinds = fc.array(fc.constantFrom('mine', 'covered', 'open'), {
      minLength: 20,
      maxLength: 20,
    });
    const property = fc.property(kinds, (board) => {
      const cells = Uint8Array.from(board, (kind, cell) =>
        kind === 'open'
          ? neighbourTable(size)[cell].filter((near) => board[near] === 'mine').length
          : COVERED,
      );
      const all = range(21)
        .map((mines) => analyse({ ...size, mines, cells }))
        .flatMap((analysis) => (analysis.kind === 'solved' ? [analysis.odds] : []));
      const always = (list: 'safe' | 'mines') =>
        all[0][list].filter((cell) => all.every((odds) => odds[list].includes(cell)));
      expect(analyseUnsure({ ...size, mines: 0, cells }, 'unknown')).toMatchObject({
        odds: { safe: always('safe'), mines: always('mines') },
      });
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });
});
