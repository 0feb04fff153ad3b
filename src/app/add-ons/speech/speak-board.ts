// What the reading keys say. It loads with the `reading` texts, at the first of them.
import { range } from 'es-toolkit';
import { stateName } from '../../board/cell-label';
import { fromScreen, screenSize, toScreen } from '../../board/turn';
import { CellCode, WRONG_FLAG, canOpen, isOpen } from '../../core/engine/cell';
import { neighbours, rowOf } from '../../core/engine/grid';
import { Position, flagsAround, isFinished, minesLeft } from '../../core/engine/position';
import { clueAt, overlapsOf, taskAt } from '../../core/input/clue';
import { JumpKind } from '../../core/input/jump';
import { boardName } from '../../ui/names/board-name';
import { placeOf, speakCells, wayTo, waysTo } from './directions';
import type { Voice } from './voice';

/** A longer list of wrong flags is cut short: the board can be browsed for the rest. */
const MAX_NAMED_FLAGS = 10;

/** The cell, what a number still needs, and its neighbours grouped by what they show. */
export function speakAround(voice: Voice, position: Position, cell: number): string[] {
  const { t, brief } = voice;
  const state = stateName(t, position.cells[cell]);
  const self = brief ? state : state + t('gap.list') + placeOf(voice, position, cell);
  // Around a number, the cells still to decide matter most; around a covered cell, the numbers.
  const wanted = (code: CellCode): boolean =>
    !brief || isOpen(code) !== isOpen(position.cells[cell]);
  return [
    t('say.state', { state: self }),
    ...speakNeed(voice, position, cell),
    ...speakNeighbours(voice, position, cell, wanted),
  ];
}

/** After a jump the screen reader names the cell itself, so this adds only what to do there. */
function speakArrival(voice: Voice, position: Position, cell: number): string[] {
  if (!isOpen(position.cells[cell])) return speakNeighbours(voice, position, cell, isOpen);
  return [...speakNeed(voice, position, cell), ...speakNeighbours(voice, position, cell, canOpen)];
}

/** What a jump of this kind found, if anything. */
export function speakJump(
  voice: Voice,
  position: Position,
  kind: JumpKind,
  cell?: number,
): string[] {
  const { t, brief } = voice;
  if (cell === undefined) {
    const suggests = kind !== 'covered' && !brief && position.status === 'playing';
    return [t(`read.none.${kind}`), ...(suggests ? [t(`read.instead.${kind}`)] : [])];
  }
  const task = kind === 'task' && taskAt(position, cell);
  if (!task) return speakArrival(voice, position, cell);
  if (brief) return [t(`read.taskBrief.${task}`)];
  return [t(`read.task.${task}`), ...speakNeighbours(voice, position, cell, canOpen)];
}

/**
 * What each number that shares covered cells with this one needs, and the cells that only one of
 * the two touches, each by the way from its own number. The conclusion is left to the player.
 */
export function speakOverlaps(voice: Voice, position: Position, cell: number): string[] {
  const { t, brief } = voice;
  const clue = clueAt(position, cell);
  if (!clue) return [t('read.notNumber')];
  const overlaps = overlapsOf(position, clue);
  if (!overlaps.length) return [t('read.noOverlap')];
  const only = (
    side: 'onlyHere' | 'onlyThere',
    from: number,
    cells: readonly number[],
  ): string[] =>
    cells.length ? [t(`read.${side}`, { directions: waysTo(voice, position, from, cells) })] : [];
  const comparisons = overlaps.flatMap(({ other, shared, onlyHere, onlyThere }) => [
    t(other.needs < 0 ? 'read.overlapTooMany' : brief ? 'read.overlapBrief' : 'read.overlap', {
      state: stateName(t, position.cells[other.cell]),
      way: wayTo(voice, position, cell, other.cell),
      needs: other.needs,
      count: shared.length,
    }),
    ...only('onlyHere', cell, onlyHere),
    ...only('onlyThere', other.cell, onlyThere),
  ]);
  return [...speakNeed(voice, position, cell), ...comparisons];
}

/** The screen's row from its first column, with each run of like cells said once. */
export function speakRow(voice: Voice, position: Position, cell: number): string[] {
  const { t, brief, isTurned } = voice;
  const drawn = { ...position, turned: isTurned?.(position) };
  const screen = screenSize(drawn);
  const row = rowOf(screen, toScreen(drawn, cell));
  const codes = range(screen.cols).map(
    (col) => position.cells[fromScreen(drawn, row * screen.cols + col)],
  );
  const runs: string[] = [];
  for (let from = 0, to = 1; from < codes.length; from = to++) {
    while (codes[to] === codes[from]) to++;
    const params = { state: stateName(t, codes[from]), count: to - from, from: from + 1, to };
    if (to - from === 1) runs.push(params.state);
    else runs.push(t(brief ? 'read.runBrief' : 'read.run', params));
  }
  return [t('read.row', { row: row + 1, cells: runs.join(t('gap.clause')) })];
}

export function speakStatus(
  voice: Voice,
  position: Position,
  seconds: number,
  isPaused = false,
): string[] {
  const { t, brief } = voice;
  const status = t(isPaused ? 'say.paused' : `say.status.${position.status}`);
  const counts = [
    t('say.minesLeft', { count: minesLeft(position) }),
    t('say.safeLeft', { count: position.safeLeft }),
    t('say.seconds', { count: seconds }),
  ];
  const wrongFlags = [...position.cells.keys()]
    .filter((cell) => position.cells[cell] === WRONG_FLAG)
    .slice(0, MAX_NAMED_FLAGS)
    .map((cell) => t('say.wrongFlagAt', { cell: placeOf(voice, position, cell) }));
  return [
    ...(brief ? [] : [t('say.state', { state: boardName(t, position) })]),
    ...(brief && !isFinished(position) && !isPaused ? [] : [status]),
    ...counts,
    ...wrongFlags,
  ];
}

function speakNeed({ t }: Voice, position: Position, cell: number): string[] {
  const code = position.cells[cell];
  if (!isOpen(code) || isFinished(position)) return [];
  const missing = code - flagsAround(position, cell);
  if (missing === 0) return code === 0 ? [] : [t('read.satisfied')];
  return [t(missing > 0 ? 'read.needsMore' : 'read.tooMany', { count: Math.abs(missing) })];
}

function speakNeighbours(
  voice: Voice,
  position: Position,
  cell: number,
  wanted: (code: CellCode) => boolean,
): string[] {
  const cells = neighbours(position, cell).filter((near) => wanted(position.cells[near]));
  return speakCells(voice, position, cell, cells);
}
