import { isOpen } from '../cell';
import { Game, durationOf, firstPosition } from '../game';
import { OFF_GRID } from '../grid';
import { isCellMove } from '../move';
import { Position, isFinished } from '../position';
import { applyInPlace } from './apply-in-place';
import { boardWork } from './board-work';

/** The community's figures for a game. docs/replay-files.md defines each. */
export interface Statistics {
  readonly result: 'won' | 'lost' | 'unfinished';
  readonly timeMs: number;
  readonly bbbv: number;
  readonly solvedBbbv: number;
  readonly openings: number;
  readonly islands: number;
  readonly left: number;
  readonly right: number;
  readonly chords: number;
  readonly flags: number;
  readonly clicks: number;
}

export function statisticsOf(game: Game): Statistics {
  let position = firstPosition(game);
  let timeMs = durationOf(game);
  const count = { open: 0, mark: 0, chord: 0 };
  let markWasWasted = false;
  for (const move of game.moves) {
    position = applyInPlace(position, move);
    if (!isCellMove(move)) continue;
    if (move.kind !== 'chord' || move.cell !== OFF_GRID) count[move.kind]++;
    // A right press that marks nothing and goes on to chord was only the chord's first half.
    if (move.afterMark && markWasWasted) count.mark--;
    if (move.kind !== 'chord' || move.afterMark) {
      markWasWasted = move.kind === 'mark' && position.outcome.kind !== 'marked';
    }
    if (isFinished(position)) {
      timeMs = move.at;
      break;
    }
  }
  const { status, flags } = position;
  return {
    result: status === 'won' || status === 'lost' ? status : 'unfinished',
    timeMs,
    ...boardFigures(position),
    left: count.open,
    right: count.mark,
    chords: count.chord,
    flags,
    clicks: count.open + count.mark + count.chord,
  };
}

function boardFigures(
  position: Position,
): Pick<Statistics, 'bbbv' | 'solvedBbbv' | 'openings' | 'islands'> {
  if (!position.layout) return { bbbv: 0, solvedBbbv: 0, openings: 0, islands: 0 };
  const { openings, islands } = boardWork(position, position.layout);
  const loneNumbers = islands.flat();
  const opened = (cell: number): boolean => isOpen(position.cells[cell]);
  return {
    bbbv: openings.length + loneNumbers.length,
    solvedBbbv:
      openings.filter((zeros) => zeros.every(opened)).length + loneNumbers.filter(opened).length,
    openings: openings.length,
    islands: islands.length,
  };
}

/** 0 for a game that took no time. */
export function bbbvPerSecond({
  solvedBbbv,
  timeMs,
}: Pick<Statistics, 'solvedBbbv' | 'timeMs'>): number {
  return timeMs > 0 ? (solvedBbbv * 1000) / timeMs : 0;
}

/** Solved 3BV for each click, which good chording takes past 1; 0 for a game with no clicks. */
export function efficiency({
  solvedBbbv,
  clicks,
}: Pick<Statistics, 'solvedBbbv' | 'clicks'>): number {
  return clicks > 0 ? solvedBbbv / clicks : 0;
}
