import { BOARD_F, mark, open, picture, play } from '../../../testing/boards';
import { jumpTarget } from './jump';

describe('jumpTarget', () => {
  const position = play(BOARD_F, open(2, 2), mark(0, 0), mark(4, 2), mark(4, 1), mark(4, 1));

  it.each([
    ['next-number', 0, 15],
    ['next-number', 15, 16],
    ['next-number', 17, 15],
    ['previous-number', 16, 15],
    ['previous-number', 0, 17],
    ['next-covered', 20, 21],
    ['next-covered', 21, 20],
    ['previous-covered', 0, 21],
  ] as const)('takes %s from %i to %i, passing what flags have settled', (command, from, to) => {
    expect(picture(position)).toEqual(['F1000', '11000', '00000', '12110', '.?F10']);
    expect(jumpTarget(position, from, command)).toBe(to);
  });

  it('stays on the only such number, and finds none on a covered board', () => {
    expect(jumpTarget(play(BOARD_F, open(1, 1)), 6, 'next-number')).toBe(6);
    expect(jumpTarget(play(BOARD_F), 6, 'next-number')).toBeUndefined();
  });
});
