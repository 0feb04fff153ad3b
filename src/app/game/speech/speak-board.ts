import { placeName, stateName } from '../../board/cell-label';
import { CellCode, WRONG_FLAG, canOpen, isOpen } from '../../core/engine/cell';
import { colOf, neighbours, rowOf } from '../../core/engine/grid';
import { Position, flagsAround, isFinished, minesLeft } from '../../core/engine/position';
import { boardName } from '../../ui/board-name';
import { Voice } from './speak-move';

const DIRECTIONS = [
  ['upLeft', 'up', 'upRight'],
  ['left', undefined, 'right'],
  ['downLeft', 'down', 'downRight'],
] as const;

/** A longer list of wrong flags is cut short: the board can be browsed for the rest. */
const MAX_NAMED_FLAGS = 10;

/** The cell, what a number still needs, and its neighbours grouped by what they show. */
export function speakAround(voice: Voice, position: Position, cell: number): string[] {
  const { t, brief } = voice;
  const state = stateName(t, position.cells[cell]);
  const self = brief ? state : state + t('gap.list') + placeName(t, position, cell);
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
export function speakArrival(voice: Voice, position: Position, cell: number): string[] {
  if (!isOpen(position.cells[cell])) return speakNeighbours(voice, position, cell, isOpen);
  return [...speakNeed(voice, position, cell), ...speakNeighbours(voice, position, cell, canOpen)];
}

/** The row from left to right, with each run of like cells said once. */
export function speakRow({ t, brief }: Voice, position: Position, cell: number): string[] {
  const row = rowOf(position, cell);
  const codes = position.cells.subarray(row * position.cols, (row + 1) * position.cols);
  const runs: string[] = [];
  for (let from = 0, to = 1; from < codes.length; from = to++) {
    while (codes[to] === codes[from]) to++;
    const params = { state: stateName(t, codes[from]), count: to - from, from: from + 1, to };
    if (to - from === 1) runs.push(params.state);
    else runs.push(t(brief ? 'say.runBrief' : 'say.run', params));
  }
  return [t('say.row', { row: row + 1, cells: runs.join(t('gap.clause')) })];
}

export function speakStatus({ t, brief }: Voice, position: Position, seconds: number): string[] {
  const counts = [
    t('say.minesLeft', { count: minesLeft(position) }),
    t('say.safeLeft', { count: position.safeLeft }),
    t('say.seconds', { count: seconds }),
  ];
  const wrongFlags = [...position.cells.keys()]
    .filter((cell) => position.cells[cell] === WRONG_FLAG)
    .slice(0, MAX_NAMED_FLAGS)
    .map((cell) => t('say.wrongFlagAt', { place: placeName(t, position, cell) }));
  return [
    ...(brief ? [] : [t('say.state', { state: boardName(t, position) })]),
    ...(brief && !isFinished(position) ? [] : [t(`say.status.${position.status}`)]),
    ...counts,
    ...wrongFlags,
  ];
}

function speakNeed({ t }: Voice, position: Position, cell: number): string[] {
  const code = position.cells[cell];
  if (!isOpen(code) || isFinished(position)) return [];
  const missing = code - flagsAround(position, cell);
  if (missing === 0) return code === 0 ? [] : [t('say.satisfied')];
  return [t(missing > 0 ? 'say.needsMore' : 'say.tooMany', { count: Math.abs(missing) })];
}

function speakNeighbours(
  { t }: Voice,
  position: Position,
  cell: number,
  wanted: (code: CellCode) => boolean,
): string[] {
  const groups = new Map<CellCode, string[]>();
  for (const near of neighbours(position, cell)) {
    const code = position.cells[near];
    const down = rowOf(position, near) - rowOf(position, cell);
    const direction = DIRECTIONS[down + 1][colOf(position, near) - colOf(position, cell) + 1];
    if (direction && wanted(code)) {
      groups.set(code, [...(groups.get(code) ?? []), t(`direction.${direction}`)]);
    }
  }
  const unopenedFirst = (code: CellCode): number => (isOpen(code) ? 100 - code : code);
  return [...groups]
    .sort(([a], [b]) => unopenedFirst(a) - unopenedFirst(b))
    .map(([code, directions]) =>
      t('say.group', { state: stateName(t, code), directions: directions.join(t('gap.items')) }),
    );
}
