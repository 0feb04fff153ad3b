import { range } from 'es-toolkit';
import { mineCandidates } from '../../engine/deal';
import { cellCount } from '../../engine/grid';
import { BoardSpec, LEVELS, LOGIC_LEVELS, Logic } from '../../engine/levels';
import { generateNoGuess, gradeBoard } from './generate';
import { FULL_BUDGET, isHopeless, playerBudget } from './giving-up';

function* choices(cells: readonly number[], count: number): Generator<number[]> {
  if (count === 0) {
    yield [];
    return;
  }
  for (let at = 0; at <= cells.length - count; at++) {
    for (const rest of choices(cells.slice(at + 1), count - 1)) yield [cells[at], ...rest];
  }
}

/** The grades of all the layouts that could be dealt. */
function gradesOf(spec: BoardSpec, first: number): Set<Logic | undefined> {
  const grades = new Set<Logic | undefined>();
  for (const mines of choices(mineCandidates(spec, 'opening', first), spec.mines)) {
    const layout = new Uint8Array(cellCount(spec));
    for (const cell of mines) layout[cell] = 1;
    grades.add(gradeBoard(spec, layout, first));
  }
  return grades;
}

describe('isHopeless', () => {
  it.each([
    [3, 3, range(1, 9)],
    [2, 5, range(1, 10)],
    [5, 5, [1, 22, 23, 24]],
    [5, 7, [1]],
  ])('refuses no board that exists on %i × %i', (rows, cols, counts) => {
    let refused = 0;
    for (const spec of counts.map((mines) => ({ rows, cols, mines }))) {
      for (const first of range(rows * cols)) {
        const hopeless = LOGIC_LEVELS.filter((logic) => isHopeless(spec, first, logic));
        const grades = gradesOf(spec, first);
        expect(hopeless.filter((logic) => grades.has(logic))).toEqual([]);
        refused += hopeless.length;
      }
    }
    expect(refused).toBeGreaterThan(0);
  });

  it.each([
    [5, 20, undefined],
    [9, 78, undefined],
    [100, 9995, undefined],
    [100, 9999, 'hard'],
    [9, 1, 'hard'],
    [100, 1, 'medium'],
  ] as const)(
    'ends the search before it begins, for side %i, %i mines and %s',
    (side, mines, logic) => {
      const onProgress = jest.fn();
      const spec = { rows: side, cols: side, mines };
      expect(generateNoGuess(spec, side + 1, 'seed', { logic, onProgress })).toBeUndefined();
      expect(onProgress).not.toHaveBeenCalled();
    },
  );
});

describe('playerBudget', () => {
  it('is full within the usual limits, and at most a third of that past them', () => {
    expect([LEVELS.beginner, { rows: 30, cols: 30, mines: 9 }].map(playerBudget)).toEqual([
      FULL_BUDGET,
      FULL_BUDGET,
    ]);
    expect(playerBudget({ rows: 100, cols: 100, mines: 9 })).toBe(FULL_BUDGET / 3);
    expect(playerBudget({ rows: 5, cols: 5, mines: 2 })).toBeLessThan(FULL_BUDGET / 50);
  });

  it.each([
    [5, 5, 5],
    [8, 8, 10],
    [5, 100, 80],
    [100, 100, 2000],
  ])('is enough for every grade on %i × %i with %i mines', (rows, cols, mines) => {
    const spec = { rows, cols, mines };
    const found = LOGIC_LEVELS.map(
      (logic) => generateNoGuess(spec, 0, 'seed', { logic, budget: playerBudget(spec) })?.logic,
    );
    expect(found).toEqual(LOGIC_LEVELS);
  });
});
