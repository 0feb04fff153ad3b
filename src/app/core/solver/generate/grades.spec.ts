import { bruteForceGrade } from '../../../../testing/weakest-reasoning';
import { deal } from '../../engine/deal';
import { cellCount } from '../../engine/grid';
import { countMines, layoutFromRows, layoutToHex } from '../../engine/layout';
import { LEVELS, LOGIC_LEVELS } from '../../engine/levels';
import { seededRandom } from '../../engine/random';
import { generateNoGuess, gradeBoard } from './generate';

describe('gradeBoard', () => {
  it('agrees with brute force on random boards', () => {
    const spec = { rows: 6, cols: 6, mines: 7 };
    const grades = Array.from({ length: 300 }, (_, seed) => {
      const layout = deal(spec, 'opening', seed % 36, seededRandom(`${seed}`));
      const grade = gradeBoard(spec, layout, seed % 36);
      expect(grade).toBe(bruteForceGrade(spec, layout, seed % 36));
      return grade;
    });
    expect(new Set(grades)).toEqual(new Set([...LOGIC_LEVELS, undefined]));
  });

  it.each([
    ['easy', 'every mine is found', '..*..', 0],
    ['easy', 'every covered cell is a mine', '..***', 0],
    [undefined, 'the first cell is a mine', '..*..', 2],
  ])('gives %s where %s', (grade, _, row, first) => {
    const layout = layoutFromRows([row]);
    expect(gradeBoard({ rows: 1, cols: 5, mines: countMines(layout) }, layout, first)).toBe(grade);
  });
});

describe.each(LOGIC_LEVELS)('dealing %s boards', (logic) => {
  it.each([
    [30, 'Beginner', LEVELS.beginner],
    [2, 'Expert', LEVELS.expert],
    [10, 'dense', { rows: 9, cols: 9, mines: 30 }],
  ])('gives %i %s ones that brute force grades alike', (count, _, spec) => {
    for (let seed = 0; seed < count; seed++) {
      const first = (seed * 37) % cellCount(spec);
      const board = generateNoGuess(spec, first, `${seed}`, { logic })!;
      expect(countMines(board.layout)).toBe(spec.mines);
      expect([board.logic, bruteForceGrade(spec, board.layout, first)]).toEqual([logic, logic]);
    }
  });
});

describe('dealing by grade', () => {
  it('gives up where no board has the grade', () => {
    const options = { logic: 'hard', budget: 1_000_000 } as const;
    expect(generateNoGuess({ rows: 9, cols: 9, mines: 1 }, 40, 's', options)).toBeUndefined();
  });

  // Shared links rely on these.
  it('keeps the boards of a seed', () => {
    const boards = LOGIC_LEVELS.map((logic) =>
      generateNoGuess(LEVELS.beginner, 40, 'one', { logic })!,
    );
    expect(boards.map(({ layout }) => layoutToHex(layout))).toMatchInlineSnapshot(`
      [
        "001018004020001100510",
        "02000d002a30020000000",
        "0020088400000a0004e00",
      ]
    `);
  });
});
