import { canOpen } from '../engine/cell';
import { Position } from '../engine/position';
import { clueAt, taskAt } from './clue';
import { JumpCommand } from './keys';

const TARGETS = {
  task: (position, cell) => taskAt(position, cell) !== undefined,
  number: (position, cell) => Boolean(clueAt(position, cell)?.covered.length),
  covered: (position, cell) => canOpen(position.cells[cell]),
} satisfies Record<string, (position: Position, cell: number) => boolean>;

export type JumpKind = keyof typeof TARGETS;

export const jumpKind = (command: JumpCommand): JumpKind => command.split('-')[1] as JumpKind;

/** The cell that a jump lands on, in reading order and wrapping round. */
export function jumpTarget(
  position: Position,
  from: number,
  command: JumpCommand,
): number | undefined {
  const { cells } = position;
  const isWanted = TARGETS[jumpKind(command)];
  const step = command.startsWith('next') ? 1 : -1;
  for (let taken = 1; taken <= cells.length; taken++) {
    const cell = (from + step * taken + cells.length) % cells.length;
    if (isWanted(position, cell)) return cell;
  }
  return undefined;
}
