import { range } from 'es-toolkit';
import { picture } from '../../../../testing/boards';
import { viewOf } from '../../../../testing/views';
import { BruteForce, cellsThat } from '../../../../testing/weakest-reasoning';
import { isOpen } from '../../engine/cell';
import { colOf, neighbourTable, neighbours, rowOf } from '../../engine/grid';
import { countMines, minesAround } from '../../engine/layout';
import { findTheme } from './find-theme';
import { planPuzzle } from './plan';
import { Puzzle, makePuzzle } from './puzzle';
import { PAIR_THEMES, THEMES, Theme } from './themes';

const COUNT = 16;

/** The pairs of clues that find a safe cell with no mine subtracted. */
function plainPairs(board: BruteForce) {
  return board.pairs.filter((pair) => cellsThat(board.together(pair), 'safe').length > 0);
}

/** The longest named pattern that a pair of clues starts, read from its 1. */
function nameOf(puzzle: Puzzle, [a, b]: BruteForce['clues']) {
  const [low, high] = a.number <= b.number ? [a.cell, b.cell] : [b.cell, a.cell];
  const inRow = rowOf(puzzle, low) === rowOf(puzzle, high);
  if (Math.abs(high - low) !== (inRow ? 1 : puzzle.cols)) return undefined;
  const line = range(4)
    .map((along) => low + along * (high - low))
    .filter((cell) => !inRow || rowOf(puzzle, cell) === rowOf(puzzle, low));
  const text = line.map((cell) => puzzle.cells[cell]).join('-');
  return ['1-2-2-1', '1-2-1', '1-2', '1-1'].find((name) => `${text}-`.startsWith(`${name}-`));
}

describe.each(THEMES)('%s puzzles', (theme) => {
  const isPair = (PAIR_THEMES as readonly Theme[]).includes(theme);
  let puzzles: Puzzle[];
  beforeAll(() => {
    // The last of them are large, and have no flags.
    puzzles = range(COUNT).map((index) =>
      makePuzzle({ seed: 'test', index: index + 5, theme, rising: index > 12 }),
    );
  });

  it('have the safe cells, flags and theme that brute force finds', () => {
    for (const puzzle of puzzles) {
      const board = new BruteForce(viewOf(picture(puzzle), puzzle.mines));
      const proven = board.withTotal();
      expect(puzzle.safe).toEqual(cellsThat(proven, 'safe'));
      expect(puzzle.safe).toContain(puzzle.target);
      expect(cellsThat(proven, 'mine')).toEqual(expect.arrayContaining([...board.flags.keys()]));
      const tier = isPair ? 'two-clue' : theme;
      expect([board.tier(), board.tier(board.flags)]).toEqual([tier, tier]);
      expect(findTheme(puzzle)?.theme).toBe(theme);
    }
  });

  it('are whole small boards with their zeros opened, and all different', () => {
    for (const puzzle of puzzles) {
      const { rows, cols, mines, cells, layout } = puzzle;
      const open = [...cells.keys()].filter((cell) => isOpen(cells[cell]));
      const numbers = open.map((cell) => minesAround(layout, neighbourTable(puzzle), cell));
      const byZeros = open.flatMap((cell) => (cells[cell] ? [] : neighbours(puzzle, cell)));
      expect(Math.max(rows, cols)).toBeLessThanOrEqual(10);
      expect(countMines(layout)).toBe(mines);
      expect(open.map((cell) => cells[cell])).toEqual(numbers);
      expect(open.filter((cell) => layout[cell])).toEqual([]);
      expect(byZeros.filter((cell) => !isOpen(cells[cell]))).toEqual([]);
    }
    expect(new Set(puzzles.map((puzzle) => picture(puzzle).join())).size).toBe(COUNT);
  });

  if (!isPair) return;

  it('show their own pattern and no other', () => {
    for (const puzzle of puzzles) {
      const pairs = plainPairs(new BruteForce(puzzle));
      const names = new Set(pairs.flatMap((pair) => nameOf(puzzle, pair) ?? []));
      if (theme === 'reduction') expect(pairs).toEqual([]);
      else expect([...names]).toEqual([theme]);
    }
  });
});

describe('makePuzzle', () => {
  it('turns a pattern every way', () => {
    const turns = range(60).map((index) => {
      const puzzle = makePuzzle({ seed: 'turns', index, theme: '1-1' });
      const board = new BruteForce(puzzle);
      const [[a, b]] = plainPairs(board).filter((pair) => nameOf(puzzle, pair));
      const [safe] = cellsThat(board.together([a, b]), 'safe');
      const signs = [rowOf, colOf].map((of) => Math.sign(of(puzzle, safe) - of(puzzle, a.cell)));
      return [b.cell - a.cell === 1, ...signs].join();
    });
    for (const alongRow of [true, false]) {
      const corners = ['-1,-1', '-1,1', '1,-1', '1,1'].map((signs) => `${alongRow},${signs}`);
      expect(turns).toEqual(expect.arrayContaining(corners));
    }
  });

  // Seeded links rely on this.
  it('keeps the puzzles of a seed', () => {
    expect(picture(makePuzzle({ seed: 'club', index: 2, theme: '1-2-1' }))).toMatchInlineSnapshot(`
      [
        "00000000",
        "00000000",
        "01221000",
        "01FF1000",
        "13542000",
        "1FFF2000",
        "24.F2000",
        "...32121",
        "........",
      ]
    `);
  });
});

describe('planPuzzle', () => {
  const themes = (from: number, to: number, rising = false) =>
    range(from, to).map((index) => planPuzzle({ seed: 's', index, rising }).theme);

  it('mixes all the themes, in a new order each time round', () => {
    expect([new Set(themes(0, 8)), new Set(themes(8, 16))]).toEqual([
      new Set(THEMES),
      new Set(THEMES),
    ]);
    expect(themes(0, 8)).not.toEqual(themes(8, 16));
  });

  it('rises from one clue with flags to the hardest themes without', () => {
    expect(themes(0, 3, true)).toEqual(['one-clue', 'one-clue', 'one-clue']);
    expect(new Set(themes(300, 303, true))).toEqual(new Set(['reduction', 'chain', 'count']));
    const flags = [0, 300].map(
      (index) => planPuzzle({ seed: 's', index, rising: true }).showsFlags,
    );
    expect(flags).toEqual([true, false]);
  });
});
