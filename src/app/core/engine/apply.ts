import { COVERED, EXPLODED, FLAG, MINE, QUESTION, WRONG_FLAG, canOpen, isOpen } from './cell';
import { neighbourTable } from './grid';
import { Layout, minesAround } from './layout';
import { CellMove, NoteMove } from './move';
import { Position, NoEffect, flagsAround, isFinished, targetsOf } from './position';

/** The rules of the game. Play, resume, replay, review and statistics all come through here. */
export function apply(position: Position, move: CellMove | NoteMove): Position {
  if (isFinished(position)) return position;
  if (!('cell' in move)) {
    const questionMarks = move.kind === 'question-marks' ? move.on : position.questionMarks;
    return { ...position, questionMarks, outcome: { kind: 'none' } };
  }
  if (!(move.cell in position.cells)) return refuse(position, 'off-grid');
  return CELL_MOVES[move.kind](position, move.cell);
}

const CELL_MOVES = { open, mark, chord };

function refuse(position: Position, why: NoEffect): Position {
  return { ...position, outcome: { kind: 'refused', why } };
}

function open(position: Position, cell: number): Position {
  const code = position.cells[cell];
  if (canOpen(code)) return reveal(position, [cell]);
  return refuse(position, code === FLAG ? 'flagged' : 'already-open');
}

function mark(position: Position, cell: number): Position {
  const before = position.cells[cell];
  if (isOpen(before)) return refuse(position, 'already-open');
  const afterFlag = position.questionMarks ? QUESTION : COVERED;
  const after = before === COVERED ? FLAG : before === FLAG ? afterFlag : COVERED;
  const cells = position.cells.slice();
  cells[cell] = after;
  const flags = position.flags + Number(after === FLAG) - Number(before === FLAG);
  return { ...position, cells, flags, outcome: { kind: 'marked' } };
}

function chord(position: Position, cell: number): Position {
  const needs = position.cells[cell];
  if (!isOpen(needs)) return refuse(position, 'not-open');
  const has = flagsAround(position, cell);
  if (has !== needs) return { ...position, outcome: { kind: 'wrong-count', needs, has } };
  const targets = targetsOf(position, { kind: 'chord', cell });
  return targets.length ? reveal(position, targets) : refuse(position, 'nothing-to-open');
}

/** Opens these cells in one go, as a chord does. */
export function reveal(position: Position, targets: readonly number[]): Position {
  const { layout } = position;
  if (!layout) throw new Error('The mines must be laid before a cell opens.');
  const table = neighbourTable(position);
  const cells = position.cells.slice();
  const exploded = targets.filter((cell) => layout[cell]);
  const opened: number[] = [];
  const uncover = (cell: number): void => {
    if (layout[cell] || !canOpen(cells[cell])) return;
    cells[cell] = minesAround(layout, table, cell);
    opened.push(cell);
  };
  targets.forEach(uncover);
  // `opened` grows as it is read, which makes the cascade a queue and not a deep recursion.
  for (const cell of opened) if (cells[cell] === 0) table[cell].forEach(uncover);

  const safeLeft = position.safeLeft - opened.length;
  if (exploded.length) {
    showMines(cells, layout, exploded);
    return {
      ...position,
      cells,
      safeLeft,
      status: 'lost',
      outcome: { kind: 'exploded', opened, exploded },
    };
  }
  if (safeLeft === 0) flagMines(cells, layout);
  const status = safeLeft === 0 ? 'won' : 'playing';
  return { ...position, cells, safeLeft, status, outcome: { kind: 'opened', opened } };
}

function showMines(cells: Uint8Array, layout: Layout, exploded: readonly number[]): void {
  layout.forEach((mine, cell) => {
    if (mine && cells[cell] !== FLAG) cells[cell] = MINE;
    if (!mine && cells[cell] === FLAG) cells[cell] = WRONG_FLAG;
  });
  for (const cell of exploded) cells[cell] = EXPLODED;
}

function flagMines(cells: Uint8Array, layout: Layout): void {
  layout.forEach((mine, cell) => {
    if (mine) cells[cell] = FLAG;
  });
}
