import { mark, open, play } from '../../../testing/boards';
import { finishedNumbers } from './finished-numbers';

const BOARD = ['*..', '...', '..*'];
const OPENED = [open(0, 2), open(1, 0)];

it.each([
  ['no number without its flags', OPENED, []],
  ['a number with its flag and nothing left to open', [...OPENED, mark(0, 0)], [1]],
  ['no number with too many flags', [...OPENED, mark(0, 0), mark(2, 0), mark(2, 1)], [1]],
  ['no number beside a question mark', [...OPENED, mark(0, 0), mark(0, 0)], []],
])('dims %s', (_, moves, cells) => {
  expect(finishedNumbers(play(BOARD, ...moves)).flat()).toEqual(cells);
});
