import { logicFinishes } from '../../../../testing/logician';
import { bruteForceGrade } from '../../../../testing/weakest-reasoning';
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

  it.each([
    ['beginner', 'easy', 10, '090000440c0a000c00000'],
    [
      'expert',
      'hard',
      233,
      '598060102202a1600410143042408741300542c002e8001102c002410a028410000e65a8000700020000284012a00180804840001810089c00c40c01',
    ],
  ] as const)('gives 2026-12-25 its %s board, of %s logic', (level, logic, knownStart, hex) => {
    const { spec, start, layout } = dailyBoard('2026-12-25', level);
    expect([spec, start, layoutToHex(layout)]).toEqual([LEVELS[level], knownStart, hex]);
    expect(bruteForceGrade(spec, layout, start)).toBe(logic);
  });
});
