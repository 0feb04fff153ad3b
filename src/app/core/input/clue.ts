// What a player sees of a number at a glance. It goes by their own flags, right or wrong.
import { difference } from 'es-toolkit/array/difference';
import { intersection } from 'es-toolkit/array/intersection';
import { uniq } from 'es-toolkit/array/uniq';
import { canOpen, isOpen } from '../engine/cell';
import { neighbours } from '../engine/grid';
import { Position, flagsAround, isFinished } from '../engine/position';

export interface Clue {
  readonly cell: number;
  /** Flags still missing, which is below zero with too many. */
  readonly needs: number;
  /** The unflagged covered neighbours. */
  readonly covered: readonly number[];
}

export interface Overlap {
  readonly other: Clue;
  readonly shared: readonly number[];
  readonly onlyHere: readonly number[];
  readonly onlyThere: readonly number[];
}

export function clueAt(position: Position, cell: number): Clue | undefined {
  const { cells } = position;
  if (!isOpen(cells[cell])) return undefined;
  const covered = neighbours(position, cell).filter((near) => canOpen(cells[near]));
  return { cell, needs: cells[cell] - flagsAround(position, cell), covered };
}

/** What there is to do on a number by itself. */
export function taskAt(position: Position, cell: number): 'chord' | 'flag' | undefined {
  const clue = clueAt(position, cell);
  if (!clue?.covered.length || isFinished(position)) return undefined;
  if (clue.needs === 0) return 'chord';
  return clue.needs === clue.covered.length ? 'flag' : undefined;
}

/** The numbers that share covered cells with this one, those that share most first. */
export function overlapsOf(position: Position, { cell, covered }: Clue): Overlap[] {
  return uniq(covered.flatMap((each) => neighbours(position, each)))
    .flatMap((near) => (near === cell ? [] : (clueAt(position, near) ?? [])))
    .map((other) => ({
      other,
      shared: intersection(covered, other.covered),
      onlyHere: difference(covered, other.covered),
      onlyThere: difference(other.covered, covered),
    }))
    .sort((a, b) => b.shared.length - a.shared.length || a.other.cell - b.other.cell);
}
