import { BOARD_F } from '../../../testing/boards';
import { layoutFromHex, layoutFromRows, layoutToHex, layoutToRows } from './layout';

const size = { rows: 5, cols: 5 };

describe('a layout in hex', () => {
  it('has the first cell in the top bit', () => {
    expect(layoutToHex(layoutFromRows(BOARD_F))).toBe('80000a0');
    expect(layoutToRows(size, layoutFromHex(size, '80000A0')!)).toEqual(BOARD_F);
  });

  it.each(['', '80000a', '80000a00', '80000g0', '80000a1'])('refuses "%s"', (hex) => {
    expect(layoutFromHex(size, hex)).toBeUndefined();
  });
});
