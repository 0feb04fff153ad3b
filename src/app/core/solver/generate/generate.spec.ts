import { logicFinishes } from '../../../../testing/logician';
import { mineCandidates, scatterMines } from '../../engine/deal';
import { cellCount, centreOf, colOf, neighbours, rowOf } from '../../engine/grid';
import { countMines, layoutToHex } from '../../engine/layout';
import { LEVELS } from '../../engine/levels';
import { seededRandom } from '../../engine/random';
import { generateNoGuess } from './generate';

const DENSE = { rows: 9, cols: 9, mines: 30 };
/** No hard board is found, and it takes a search to learn that. */
const HOPELESS = { rows: 5, cols: 5, mines: 2 };

describe('generateNoGuess', () => {
  it.each([
    [550, 'Beginner', LEVELS.beginner, false],
    [100, 'Intermediate', LEVELS.intermediate, false],
    [30, 'Expert', LEVELS.expert, false],
    [295, 'dense', DENSE, true],
    [20, 'walled', { rows: 12, cols: 12, mines: 70 }, true],
    [5, '30 × 30', { rows: 30, cols: 30, mines: 250 }, true],
  ])('deals %i %s boards that an independent solver finishes', (count, _, spec, isRepaired) => {
    const boards = Array.from({ length: count }, (_, seed) => {
      const first = (seed * 37) % cellCount(spec);
      const board = generateNoGuess(spec, first, `seed ${seed}`)!;
      expect(countMines(board.layout)).toBe(spec.mines);
      expect([first, ...neighbours(spec, first)].filter((cell) => board.layout[cell])).toEqual([]);
      expect(logicFinishes(spec, board.layout, first)).toBe(true);
      return board;
    });
    expect(boards.some(({ repaired }) => repaired)).toBe(isRepaired);
  });

  it('takes the first random board that logic finishes, which is unbiased', () => {
    const spec = { rows: 7, cols: 7, mines: 12 };
    let rejected = 0;
    for (let seed = 0; seed < 60; seed++) {
      const random = seededRandom(`${seed}`);
      const candidates = mineCandidates(spec, 'opening', 24);
      let layout = scatterMines(spec, candidates, random);
      for (; !logicFinishes(spec, layout, 24); rejected++)
        layout = scatterMines(spec, candidates, random);
      expect(generateNoGuess(spec, 24, `${seed}`)).toMatchObject({ layout, repaired: false });
    }
    expect(rejected).toBeGreaterThan(30);
  });

  it.each([
    ['sampled', LEVELS.beginner],
    ['repaired', DENSE],
  ])('leaves no row or column of %s boards always empty', (_, spec) => {
    const first = centreOf(spec);
    const mined = new Set<number>();
    for (let seed = 0; seed < 2000; seed++) {
      generateNoGuess(spec, first, `${seed}`)!.layout.forEach(
        (mine, cell) => mine && mined.add(cell),
      );
    }
    expect(new Set([...mined].map((cell) => rowOf(spec, cell))).size).toBe(spec.rows);
    expect(new Set([...mined].map((cell) => colOf(spec, cell))).size).toBe(spec.cols);
    expect(mined.size).toBe(cellCount(spec) - 9);
  });

  // Shared links rely on these. If one changes, the change to the generator is wrong.
  it.each([
    [9, 9, 10, 40, 'one', false, '0020088400000a0004e00'],
    [
      16,
      16,
      40,
      0,
      '扫雷',
      false,
      '001014020206082a010000000101010800845321000830001240c21211140040',
    ],
    [
      16,
      30,
      99,
      255,
      'three',
      false,
      '20104202004c10c9000c324101600004240800229040001030604822004a22080648a5301827082425810d0142010100847292880002420244000482',
    ],
    [9, 9, 35, 40, 'dense', true, 'fc7926182c0e03e1c6e00'],
    [12, 12, 70, 0, 'walls', true, '00302f01b0230070038078331dfaffffffff'],
  ])(
    'keeps the board of %i × %i with %i mines from cell %i for seed %s',
    (rows, cols, mines, first, seed, repaired, hex) => {
      const board = generateNoGuess({ rows, cols, mines }, first, seed)!;
      expect([board.repaired, layoutToHex(board.layout)]).toEqual([repaired, hex]);
    },
  );

  it.each([
    ['one cell', { rows: 1, cols: 1, mines: 0 }],
    ['only the first cell safe', { rows: 9, cols: 9, mines: 80 }],
    ['only the opening safe', { rows: 9, cols: 9, mines: 72 }],
    ['a single row', { rows: 1, cols: 30, mines: 8 }],
  ])('deals a board with %s', (_, spec) => {
    const { layout } = generateNoGuess(spec, centreOf(spec), 'edge')!;
    expect(logicFinishes(spec, layout, centreOf(spec))).toBe(true);
  });

  it.each([LEVELS.beginner, DENSE])('finds nothing on a budget of 0', (spec) => {
    expect(generateNoGuess(spec, 0, 'seed', { budget: 0 })).toBeUndefined();
  });

  it('finds the same board on any budget that is enough', () => {
    const found = [2_000, 5_000, 10_000, 20_000, 1_000_000].map((budget) =>
      generateNoGuess(DENSE, 40, 'seed', { budget }),
    );
    const board = generateNoGuess(DENSE, 40, 'seed');
    expect([found[0], found[4]]).toEqual([undefined, board]);
    for (const other of found) expect(other ?? board).toEqual(board);
  });

  it('gives up on a hopeless board, with progress that rises to 1', () => {
    const shares: number[] = [];
    const onProgress = (share: number) => shares.push(share);
    expect(
      generateNoGuess(HOPELESS, 12, 'seed', { logic: 'hard', budget: 1_000_000, onProgress }),
    ).toBeUndefined();
    expect(shares).toEqual(Array.from({ length: 100 }, (_, percent) => (percent + 1) / 100));
  });
});
