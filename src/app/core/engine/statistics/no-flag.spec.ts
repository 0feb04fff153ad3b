import { gameOf, mark, open } from '../../../../testing/boards';
import { isNoFlag } from './no-flag';

it.each([
  ['a win, whose mines the game flags', [open(0, 0), open(0, 2)], true],
  ['a right click on an open cell', [open(0, 0), mark(0, 0), open(0, 2)], true],
  ['a flag', [open(0, 0), mark(0, 1), open(0, 2)], false],
  ['a flag that is taken back', [open(0, 0), mark(0, 1), mark(0, 1)], false],
  ['a flag before the first cell', [mark(0, 1), open(0, 0)], false],
])('isNoFlag: %s', (_, moves, noFlag) => {
  expect(isNoFlag(gameOf(['.*.'], ...moves))).toBe(noFlag);
});
