import { logicFinishes } from '../../../../testing/logician';
import { layoutToHex } from '../../engine/layout';
import { LEVELS } from '../../engine/levels';
import { dailyBoard } from './daily';

describe('dailyBoard', () => {
  // Everyone must get these, whichever version they run.
  it.each([
    ['2026-12-25', 86, '0001308004022084404900c0000aa0920000443501002401000060011a001040'],
    ['2027-01-01', 26, '248c5000200001820008900ca008892008000030040040110900490000048680'],
    ['2028-02-29', 155, '00101054830780880804060208420244000200000504c6008420140000014000'],
  ])('gives %s its board', (date, knownStart, hex) => {
    const { spec, start, layout } = dailyBoard(date);
    expect([spec, start, layoutToHex(layout)]).toEqual([LEVELS.intermediate, knownStart, hex]);
    expect(logicFinishes(spec, layout, start)).toBe(true);
  });
});
