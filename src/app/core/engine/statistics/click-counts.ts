import { Game, firstPosition } from '../game';
import { OFF_GRID } from '../grid';
import { CellMove, isCellMove } from '../move';
import { Position } from '../position';
import { applyInPlace } from './apply-in-place';

/** A running count of clicks, useful or not. It tells nothing of the hidden board. */
export interface ClickCounts {
  readonly left: number;
  readonly right: number;
  readonly chords: number;
  readonly markWasWasted: boolean;
}

export const NO_CLICKS: ClickCounts = { left: 0, right: 0, chords: 0, markWasWasted: false };

export function countClicks(game: Game | undefined): ClickCounts {
  if (!game) return NO_CLICKS;
  let [counts, position] = [NO_CLICKS, firstPosition(game)];
  for (const move of game.moves) {
    position = applyInPlace(position, move);
    if (isCellMove(move)) counts = countClick(counts, move, position);
  }
  return counts;
}

/** `after` is the position that the move led to. */
export function countClick(counts: ClickCounts, move: CellMove, after: Position): ClickCounts {
  const { left, right, chords, markWasWasted } = counts;
  switch (move.kind) {
    case 'open':
      return { ...counts, left: left + 1, markWasWasted: false };
    case 'mark':
      return { ...counts, right: right + 1, markWasWasted: after.outcome.kind !== 'marked' };
    case 'chord':
      return {
        left,
        // A right press that marks nothing and goes on to chord was only the chord's first half.
        right: right - Number(move.afterMark === true && markWasWasted),
        chords: chords + Number(move.cell !== OFF_GRID),
        markWasWasted: markWasWasted && !move.afterMark,
      };
  }
}
