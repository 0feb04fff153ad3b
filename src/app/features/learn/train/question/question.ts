import { canOpen, isOpen } from '../../../../core/engine/cell';
import { Layout, layoutToHex } from '../../../../core/engine/layout';
import type { CellMove } from '../../../../core/engine/move';
import { flagsAround, targetsOf } from '../../../../core/engine/position';
import type { Theme } from '../../../../core/solver/puzzles/themes';
import type { View } from '../../../../core/solver/view';

/** A puzzle, or a position from the player's own game. */
export interface Question extends View {
  readonly layout: Layout;
  /** Every provably safe cell. Where there is none, the task is to flag one of `provenMines`. */
  readonly safe: readonly number[];
  readonly provenMines?: readonly number[];
  /** The answer to prove to a player who found none. */
  readonly target: number;
  readonly theme?: Theme;
  /** The cell that the player opened here in a real game. */
  readonly played?: number;
}

export interface Choice {
  readonly isRight: boolean;
  /** Absent when the player asked to see the answer. */
  readonly cell?: number;
}

export interface Answer extends Choice {
  readonly question: Question;
  readonly hinted: boolean;
  readonly ms: number;
}

/** The same for a position wherever it comes up again. */
export const idOf = ({ cols, layout, cells }: Question): string =>
  `${cols} ${layoutToHex(layout)} ${cells.filter(isOpen).length}`;

export const asksForMine = ({ safe }: Question): boolean => safe.length === 0;

/**
 * Judges a move by logic, never by the layout. Returns undefined for one that is no answer, such as
 * a flag placed as a note. `board` is the question with the player's flags.
 */
export function choiceIn(question: Question, board: View, move: CellMove): Choice | undefined {
  if (move.kind === 'mark') {
    const { cell } = move;
    if (!asksForMine(question) || !canOpen(question.cells[cell])) return undefined;
    return { cell, isRight: question.provenMines?.includes(cell) === true };
  }
  const number = board.cells[move.cell];
  const canChord = isOpen(number) && flagsAround(board, move.cell) === number;
  if (move.kind === 'chord' && !canChord) return undefined;
  const opened = targetsOf(board, move);
  if (!opened.length) return undefined;
  const unsafe = opened.find((cell) => !question.safe.includes(cell));
  return { cell: unsafe ?? opened[0], isRight: unsafe === undefined };
}
