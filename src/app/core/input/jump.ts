import { canOpen, isOpen } from '../engine/cell';
import { neighbours } from '../engine/grid';
import { Position } from '../engine/position';
import { JumpCommand } from './keys';

/** The cell that a jump lands on, in reading order and wrapping round. */
export function jumpTarget(
  position: Position,
  from: number,
  command: JumpCommand,
): number | undefined {
  const { cells } = position;
  const isCovered = (cell: number): boolean => canOpen(cells[cell]);
  const isUnfinishedNumber = (cell: number): boolean =>
    isOpen(cells[cell]) && neighbours(position, cell).some(isCovered);
  const isWanted = command.endsWith('number') ? isUnfinishedNumber : isCovered;
  const step = command.startsWith('next') ? 1 : -1;
  for (let taken = 1; taken <= cells.length; taken++) {
    const cell = (from + step * taken + cells.length) % cells.length;
    if (isWanted(cell)) return cell;
  }
  return undefined;
}
