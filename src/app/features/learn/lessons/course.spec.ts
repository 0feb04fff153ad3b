import { allLayouts, bruteForceOdds } from '../../../../testing/oracle';
import { apply } from '../../../core/engine/apply';
import { FLAG, canOpen, isOpen } from '../../../core/engine/cell';
import { lastPosition } from '../../../core/engine/game';
import { neighbours } from '../../../core/engine/grid';
import { CellMove } from '../../../core/engine/move';
import { Position } from '../../../core/engine/position';
import { findTheme } from '../../../core/solver/puzzles/find-theme';
import { THEMES, Theme } from '../../../core/solver/puzzles/themes';
import { exerciseSource } from '../exercise/exercise-source';
import { hintOn, judgeMove } from './coach';
import { COURSE } from './course';
import { LessonBoard, Step, cellsAt, cellsLeft, positionOf } from './lesson';
import { LESSON_IDS, LessonId, drillOf } from './lesson-list';

function startOf(board: LessonBoard): Position {
  const source = exerciseSource(positionOf(board));
  if (!source.log) throw new Error('An exercise is practice.');
  return lastPosition(source.log);
}

/** Does a step, and lists the reasoning that it took where the step names no cell. */
function solveStep(step: Step, from: Position): { position: Position; themes: Theme[] } {
  const kind = step.goal === 'flag' || step.goal === 'unflag' ? 'mark' : 'open';
  let position = (cellsLeft(step, from) ?? []).reduce(
    (now, cell) => apply(now, { kind, cell }),
    from,
  );
  const themes: Theme[] = [];
  while (step.goal === 'clear' && position.status === 'playing') {
    const finding = findTheme(position);
    if (!finding) throw new Error('This board needs a guess.');
    themes.push(finding.theme);
    position = apply(position, { kind: 'open', cell: finding.cells[0] });
  }
  return { position, themes };
}

const BOARDS = LESSON_IDS.flatMap((id) =>
  COURSE[id].map((board, index) => ({ id, board, name: `${id}, board ${index + 1}` })),
);

const STEPS = BOARDS.flatMap(({ id, board, name }) => {
  let position = startOf(board);
  return board.steps.map((step, index) => {
    const [before, solved] = [position, solveStep(step, position)];
    position = solved.position;
    return { id, step, before, themes: solved.themes, name: `${name}, step ${index + 1}` };
  });
});

const covered = ({ cells }: Position): number[] =>
  [...cells.keys()].filter((cell) => canOpen(cells[cell]));

/** Every choice of mines that fits the step's highlighted numbers, with the flags taken as right. */
function layoutsByClues(step: Step, position: Position, usesTotal: boolean): Set<number>[] {
  const clues = cellsAt(position, step.clues);
  const unopened = [...position.cells.keys()].filter((cell) => !isOpen(position.cells[cell]));
  const flags = unopened.filter((cell) => position.cells[cell] === FLAG && position.layout?.[cell]);
  const matters = (cell: number): boolean =>
    usesTotal || clues.some((clue) => neighbours(position, clue).includes(cell));
  const free = unopened.filter((cell) => !flags.includes(cell) && matters(cell));
  expect(free).toEqual(expect.arrayContaining(cellsLeft(step, position) ?? []));
  const all = Array.from(
    { length: 2 ** free.length },
    (_, bits) => new Set([...flags, ...free.filter((_, index) => (bits >> index) & 1)]),
  );
  return all.filter(
    (mines) =>
      (!usesTotal || mines.size === position.mines) &&
      clues.every(
        (clue) =>
          neighbours(position, clue).filter((near) => mines.has(near)).length ===
          position.cells[clue],
      ),
  );
}

describe('the lessons', () => {
  it.each(BOARDS)('$name is drawn as the game shows it', ({ board }) => {
    expect(startOf(board).cells).toEqual(positionOf(board).cells);
  });

  const guided = STEPS.filter(
    ({ step, before }) => step.goal !== 'start' && cellsLeft(step, before),
  );
  it.each(guided)('$name follows from its highlighted numbers', ({ id, step, before }) => {
    const asked = cellsLeft(step, before) ?? [];
    const layouts = layoutsByClues(step, before, id === 'count');
    const states = layouts.flatMap((mines) => asked.map((cell) => mines.has(cell)));
    expect([...new Set(states)]).toEqual([step.goal === 'flag']);
  });

  it.each(LESSON_IDS.filter(drillOf))('%s is practised, and with nothing harder', (id) => {
    const ranks = STEPS.filter((each) => each.id === id)
      .flatMap(({ themes }) => themes)
      .map((theme) => THEMES.indexOf(theme));
    const hardest: Partial<Record<LessonId, Theme>> = { '1-2-1': '1-2-2-1' };
    expect(THEMES[Math.max(...ranks)]).toBe(hardest[id] ?? drillOf(id));
  });

  it('asks for a guess only where nothing is safe, at the odds that its texts give', () => {
    const odds = STEPS.filter(({ step }) => step.goal === 'guess').map(({ before }) => {
      const risks = bruteForceOdds(before);
      return [...new Set(covered(before).map((cell) => risks[cell]))].sort();
    });
    expect(odds).toEqual([[1 / 8, 3 / 8], [1 / 6, 1 / 2], [1 / 2]]);
  });
});

describe('the coach', () => {
  const judged = STEPS.filter(({ step }) => step.goal !== 'start');

  it.each(judged)('in $name stops each unproven move, with its reason', ({ step, before }) => {
    const layouts = allLayouts(before);
    const riskAt = (cell: number): number =>
      layouts.filter((layout) => layout[cell]).length / layouts.length;
    const lowest = Math.min(...covered(before).map(riskAt));
    for (const cell of covered(before)) {
      for (const kind of ['open', 'mark'] as const) {
        const [remark, risk] = [judgeMove(step, before, { kind, cell }), riskAt(cell)];
        const isRight = risk === (kind === 'mark' ? 1 : step.goal === 'guess' ? lowest : 0);
        expect(remark?.kind === 'mistake').toBe(!isRight);
        if (isRight) continue;
        if (risk % 1) expect(remark?.phrases[0].params?.['percent']).toBeCloseTo(risk * 100, -0.1);
        else expect(remark?.proof).toMatchObject({ cell, isMine: risk === 1 });
      }
    }
  });

  it.each(judged.filter(({ step }) => step.goal !== 'guess'))(
    'in $name hints at a move that it allows',
    ({ step, before }) => {
      const { cell = -1, isMine } = hintOn(step, before, true).proof ?? {};
      const move: CellMove = { kind: isMine || step.goal === 'unflag' ? 'mark' : 'open', cell };
      expect(judgeMove(step, before, move)).toBeUndefined();
      expect(apply(before, move).cells).not.toEqual(before.cells);
    },
  );

  it('stops a chord that trusts a wrong flag, and proves the mine that it would hit', () => {
    const board = COURSE['flags-and-chords'][1];
    const position = startOf(board);
    const [cell, mine] = cellsAt(position, ['3,3', '3,2']);
    expect(judgeMove(board.steps[0], position, { kind: 'chord', cell })).toMatchObject({
      phrases: [{ key: 'lesson.chordOnMine' }],
      proof: { cell: mine, isMine: true },
    });
  });

  it('holds back a safe cell that a step isn’t about, and calls it no mistake', () => {
    const [board] = COURSE['1-2'];
    const position = startOf(board);
    const [cell] = cellsAt(position, ['2,6']);
    expect(judgeMove(board.steps[0], position, { kind: 'open', cell })).toEqual({
      kind: 'aside',
      phrases: [{ key: 'lesson.notYet' }],
    });
  });
});
