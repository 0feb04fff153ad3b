import { viewOf } from '../../../testing/views';
import { COVERED, FLAG, MINE, WRONG_FLAG } from '../../core/engine/cell';
import { LEVELS } from '../../core/engine/levels';
import { addressOfAnalysis } from '../../links/analysis-address';
import { blankView } from './position-editor';
import { readPositionLink } from './read-position-link';

const LINK = { rows: '2', cols: '3', mines: '1', view: '1F....' };

describe('readPositionLink', () => {
  it.each(['1FHHHH', '1fh.h.', '1F....', '1f. ...', '１Ｆ．．．．'])(
    'reads the view %s',
    (view) => {
      expect(readPositionLink({ ...LINK, view })).toEqual({ value: viewOf(['1F.', '...'], 1) });
    },
  );

  it('gives a blank board when there is no view', () => {
    expect(readPositionLink({})).toEqual({ value: blankView(LEVELS.beginner) });
    expect(readPositionLink({ ...LINK, view: undefined })).toEqual({
      value: viewOf(['...', '...'], 1),
    });
  });

  it.each([
    ['rows', '101'],
    ['cols', '0'],
    ['cols', undefined],
    ['mines', '7'],
    ['view', '1....'],
    ['view', '9.....'],
  ])('blames %s=%s', (name, value) => {
    expect(readPositionLink({ ...LINK, [name]: value })).toMatchObject({ error: { name, value } });
  });
});

describe('addressOfAnalysis', () => {
  it('gives away nothing that a loss uncovered', () => {
    const cells = Uint8Array.of(1, FLAG, WRONG_FLAG, MINE, COVERED);
    expect(addressOfAnalysis({ rows: 1, cols: 5, mines: 2, cells }).query).toMatchObject({
      view: '1FFHH',
    });
  });
});
