import { BOARD_F, gameOf, mark, open } from '../../testing/boards';
import { LEVELS } from '../core/engine/levels';
import { addressOfBoard, addressOfSize } from '../core/variants/addresses';
import { readLink } from './read-link';

const TODAY = '2026-12-25';
const F = { kind: 'layout', spec: { rows: 5, cols: 5, mines: 3 }, layout: '80000a0' };

function read(address: string) {
  const [board, search] = address.split('?');
  const params = new URLSearchParams(search);
  const query = Object.fromEntries([...params.keys()].map((key) => [key, params.getAll(key)]));
  return readLink(board, query, TODAY);
}

describe('readLink', () => {
  it.each([
    ['expert', { kind: 'level', spec: LEVELS.expert }],
    [
      'EXPERT?mode=No-Guess&marks=OFF',
      { kind: 'level', spec: LEVELS.expert, mode: 'no-guess', marks: false },
    ],
    ['beginner?seed=扫雷 A&lang=ZH-hant', { kind: 'seed', spec: LEVELS.beginner, seed: '扫雷a' }],
    ['expert?logic=Hard', { kind: 'level', spec: LEVELS.expert, mode: 'no-guess', logic: 'hard' }],
    ['beginner?mines=10&utm_source=chat', { kind: 'level', spec: LEVELS.beginner }],
    [
      'beginner?mode=opening&mode=OPENING',
      { kind: 'level', spec: LEVELS.beginner, mode: 'opening' },
    ],
    [
      'custom?rows=２０&cols= 24 &mines=080',
      { kind: 'level', spec: { rows: 20, cols: 24, mines: 80 } },
    ],
    [
      'custom?rows=30&cols=30&mines=899',
      { kind: 'level', spec: { rows: 30, cols: 30, mines: 899 } },
    ],
    [
      'custom?rows=5&cols=100&mines=499&limits=OFF',
      { kind: 'level', spec: { rows: 5, cols: 100, mines: 499 } },
    ],
    ['expert?limits=off', { kind: 'level', spec: LEVELS.expert }],
    ['board?rows=5&cols=5&layout=80000A0', F],
    ['board?rows=5&cols=5&layout=80000a0&start=3-4', { ...F, start: 13 }],
    [
      'board?rows=1&cols=1&layout=0',
      { kind: 'layout', spec: { rows: 1, cols: 1, mines: 0 }, layout: '0' },
    ],
    ['daily', { kind: 'daily', spec: LEVELS.intermediate, date: TODAY }],
    ['daily?level=Expert', { kind: 'daily', spec: LEVELS.expert, date: TODAY }],
    ['daily?date=2028/2/29', { kind: 'daily', spec: LEVELS.intermediate, date: '2028-02-29' }],
  ])('reads %s', (address, link) => {
    expect(read(address)).toEqual({ value: link });
  });

  it.each(['10000', '31', '8', '0', '-1', '9.5', '1e1', 'abc', ''])(
    'gives the range for a width of “%s”',
    (value) => {
      const allowed = { key: 'link.range', params: { min: 9, max: 30 } };
      expect(read(`custom?rows=9&cols=${value}&mines=10`)).toEqual({
        error: { name: 'cols', value, allowed },
      });
    },
  );

  it.each([
    ['master', '/play/', 'master', 'choices'],
    ['custom?rows=9&cols=9', 'mines', undefined, 'range'],
    ['custom?rows=9&cols=9&mines=81', 'mines', '81', 'range'],
    ['custom?rows=9&cols=9&mines=0', 'mines', '0', 'range'],
    ['custom?rows=4&cols=9&mines=1&limits=off', 'rows', '4', 'range'],
    ['custom?rows=9&cols=101&mines=1&limits=off', 'cols', '101', 'range'],
    ['custom?rows=8&cols=8&mines=10&limits=on', 'rows', '8', 'range'],
    ['custom?rows=8&cols=8&mines=10&limits=no', 'limits', 'no', 'choices'],
    ['board?rows=101&cols=5&layout=0', 'rows', '101', 'range'],
    ['board?rows=5&cols=5&layout=80000a', 'layout', '80000a', 'layout'],
    ['board?rows=5&cols=5&layout=80000a1', 'layout', '80000a1', 'layout'],
    ['board?rows=5&cols=5&layout=80000g0', 'layout', '80000g0', 'layout'],
    ['board?rows=5&cols=5&layout=80000a0&start=6-1', 'start', '6-1', 'start'],
    ['daily?date=2026-02-30', 'date', '2026-02-30', 'date'],
    ['daily?level=custom', 'level', 'custom', 'choices'],
    ['daily?date=today', 'date', 'today', 'date'],
    ['expert?mode=easy', 'mode', 'easy', 'choices'],
    ['expert?mode=no-guess&logic=evil', 'logic', 'evil', 'choices'],
    ['expert?mode=classic&logic=easy', 'logic', 'easy', 'logic'],
    ['daily?logic=easy', 'logic', 'easy', 'logic'],
    ['expert?marks=yes', 'marks', 'yes', 'choices'],
    ['expert?lang=fr', 'lang', 'fr', 'choices'],
    ['expert?seed=', 'seed', '', 'seed'],
    [`expert?seed=${'x'.repeat(201)}`, 'seed', `${'x'.repeat(40)}…`, 'seed'],
    ['expert?seed=a&seed=b', 'seed', 'a, b', 'once'],
    ['expert?mines=50', 'mines', '50', 'elsewhere'],
    ['expert?layout=80000a0', 'layout', '80000a0', 'elsewhere'],
    ['expert?date=2026-12-25', 'date', '2026-12-25', 'elsewhere'],
  ])('deals nothing for %s', (address, name, value, rule) => {
    expect(read(address)).toMatchObject({
      error: { name, value, allowed: { key: `link.${rule}` } },
    });
  });
});

describe('links', () => {
  it.each([
    [8, 9],
    [9, 8],
    [31, 30],
    [5, 100],
  ])('lift the limits for %i × %i', (rows, cols) => {
    const spec = { rows, cols, mines: 10 };
    const search = Object.entries(addressOfSize(spec).query).map((pair) => pair.join('='));
    expect(read(`custom?${search.join('&')}`)).toEqual({ value: { kind: 'level', spec } });
  });

  it('name a level where the size is one', () => {
    expect([LEVELS.expert, { ...LEVELS.expert, mines: 98 }].map(addressOfSize)).toEqual([
      { path: '/play/expert', query: {} },
      { path: '/play/custom', query: { rows: 16, cols: 30, mines: 98 } },
    ]);
  });

  it.each([
    ['its first open cell', [mark(0, 1), open(0, 1), open(2, 3), open(0, 0)], 13],
    ['no start if that was a mine', [open(0, 0)], undefined],
  ])('lead back to a game’s board, with %s', (_, moves, start) => {
    const { path, query } = addressOfBoard(gameOf(BOARD_F, ...moves));
    const search = Object.entries(query).map((pair) => pair.join('='));
    expect(read(`${path.replace('/play/', '')}?${search.join('&')}`)).toEqual({
      value: { ...F, start },
    });
  });

  it('fix the board by a layout or a date, whatever the seed', () => {
    const addresses = ['expert?seed=a', 'board?rows=1&cols=1&layout=0&seed=a', 'daily?seed=a'];
    expect(addresses.map(read)).toMatchObject(
      ['seed', 'layout', 'daily'].map((kind) => ({ value: { kind } })),
    );
  });
});
