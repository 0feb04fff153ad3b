import { canOpen } from '../engine/cell';
import { OFF_GRID, neighbours } from '../engine/grid';
import { Position, isFinished } from '../engine/position';
import { MouseState } from './mouse';

/** What a held button or finger is doing to the board. Any press makes the face surprised. */
export interface Press {
  readonly cell: number;
  readonly sinks: 'nothing' | 'cell' | 'block';
}

export function mousePress({ phase, cell, middleHeld, shifted }: MouseState): Press | undefined {
  if (cell === OFF_GRID) return undefined;
  if (phase === 'both' || middleHeld || shifted) return { cell, sinks: 'block' };
  if (phase === 'left') return { cell, sinks: 'cell' };
  return phase === 'spent' ? { cell, sinks: 'nothing' } : undefined;
}

export function samePress(a: Press | undefined, b: Press | undefined): boolean {
  return a?.cell === b?.cell && a?.sinks === b?.sinks;
}

export function sunkCells(position: Position, press: Press | undefined): number[] {
  if (!press || press.sinks === 'nothing' || isFinished(position)) return [];
  const around = press.sinks === 'block' ? (neighbours(position, press.cell) ?? []) : [];
  return [press.cell, ...around].filter((cell) => canOpen(position.cells[cell]));
}
