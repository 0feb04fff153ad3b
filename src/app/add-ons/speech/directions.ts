// Every spoken place and direction comes from here, and is as the screen shows it.
import { groupBy } from 'es-toolkit/array/groupBy';
import { cellName, stateName } from '../../board/cell-label';
import { turnPoint } from '../../board/turn';
import { CellCode, isOpen } from '../../core/engine/cell';
import { Size, colOf, rowOf } from '../../core/engine/grid';
import { Position } from '../../core/engine/position';
import type { Voice } from './voice';

const BESIDE = [
  ['upLeft', 'up', 'upRight'],
  ['left', undefined, 'right'],
  ['downLeft', 'down', 'downRight'],
] as const;

export function placeOf({ t, isTurned }: Voice, size: Size, cell: number): string {
  return cellName(t, { ...size, turned: isTurned?.(size) }, cell);
}

/** The way from one cell to another: "up left" to a neighbour, and "up 2 left 1" further off. */
export function wayTo({ t, isTurned }: Voice, size: Size, from: number, to: number): string {
  const [right, down] = turnPoint(
    isTurned?.(size),
    colOf(size, to) - colOf(size, from),
    rowOf(size, to) - rowOf(size, from),
  );
  const beside = BESIDE[down + 1]?.[right + 1];
  if (beside) return t(`direction.${beside}`);
  const leg = (count: number, way: 'up' | 'down' | 'left' | 'right'): string[] =>
    count > 0 ? [t('direction.far', { way: t(`direction.${way}`), count })] : [];
  return [leg(-down, 'up'), leg(down, 'down'), leg(-right, 'left'), leg(right, 'right')]
    .flat()
    .join(' ');
}

export function waysTo(voice: Voice, size: Size, from: number, cells: readonly number[]): string {
  return cells.map((cell) => wayTo(voice, size, from, cell)).join(voice.t('gap.items'));
}

/** A sentence for each thing that these cells show, with the ways to them. */
export function speakCells(
  voice: Voice,
  position: Position,
  from: number,
  cells: readonly number[],
): string[] {
  const { t } = voice;
  const unopenedFirst = (code: CellCode): number => (isOpen(code) ? 100 - code : code);
  return Object.values(groupBy(cells, (cell) => unopenedFirst(position.cells[cell]))).map((group) =>
    t('say.group', {
      state: stateName(t, position.cells[group[0]]),
      directions: waysTo(voice, position, from, group),
    }),
  );
}
