// Every spoken direction comes from here.
import { groupBy } from 'es-toolkit';
import { stateName } from '../../board/cell-label';
import { CellCode, isOpen } from '../../core/engine/cell';
import { Size, colOf, rowOf } from '../../core/engine/grid';
import { Position } from '../../core/engine/position';
import { Translate } from '../../i18n/scopes';

const BESIDE = [
  ['upLeft', 'up', 'upRight'],
  ['left', undefined, 'right'],
  ['downLeft', 'down', 'downRight'],
] as const;

/** The way from one cell to another: "up left" to a neighbour, and "up 2 left 1" further off. */
export function wayTo(t: Translate, size: Size, from: number, to: number): string {
  const down = rowOf(size, to) - rowOf(size, from);
  const right = colOf(size, to) - colOf(size, from);
  const beside = BESIDE[down + 1]?.[right + 1];
  if (beside) return t(`direction.${beside}`);
  const leg = (count: number, way: 'up' | 'down' | 'left' | 'right'): string[] =>
    count > 0 ? [t('direction.far', { way: t(`direction.${way}`), count })] : [];
  return [leg(-down, 'up'), leg(down, 'down'), leg(-right, 'left'), leg(right, 'right')]
    .flat()
    .join(' ');
}

export function waysTo(t: Translate, size: Size, from: number, cells: readonly number[]): string {
  return cells.map((cell) => wayTo(t, size, from, cell)).join(t('gap.items'));
}

/** A sentence for each thing that these cells show, with the ways to them. */
export function speakCells(
  t: Translate,
  position: Position,
  from: number,
  cells: readonly number[],
): string[] {
  const unopenedFirst = (code: CellCode): number => (isOpen(code) ? 100 - code : code);
  return Object.values(groupBy(cells, (cell) => unopenedFirst(position.cells[cell]))).map((group) =>
    t('say.group', {
      state: stateName(t, position.cells[group[0]]),
      directions: waysTo(t, position, from, group),
    }),
  );
}
