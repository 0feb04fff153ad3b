import { fillOf, middleOf, outlineOf, viewBoxOf } from './cell-shapes';

const size = { rows: 3, cols: 3 };

it('fills a run of cells with one rectangle, which ends with its row', () => {
  expect(fillOf(size, [3, 1, 2, 2])).toBe('M24 0h48v24h-48zM0 24h24v24h-24z');
});

it.each([
  ['a bend', [0, 1, 3], 'M46 2L46 22L22 22L22 46L2 46L2 2z'],
  ['cells that meet at a corner', [0, 4], 'M22 2L22 22L2 22L2 2zM46 26L46 46L26 46L26 26z'],
])('outlines %s from inside', (_, cells, path) => {
  expect(outlineOf(size, cells, 2)).toBe(path);
});

it('draws a turned board with its rows down the screen', () => {
  const turned = { rows: 2, cols: 3, turned: true };
  expect(viewBoxOf(turned)).toBe('0 0 48 72');
  expect(middleOf(turned, 2)).toBe('translate(12 60)');
  expect(fillOf(turned, [1, 4])).toBe('M0 24h48v24h-48z');
  expect(outlineOf(turned, [4, 5], 2)).toBe('M46 26L46 70L26 70L26 26z');
});
