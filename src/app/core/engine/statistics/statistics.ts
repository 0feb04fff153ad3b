import { FLAG, isOpen } from '../cell';
import { Game, durationOf, firstPosition } from '../game';
import { isCellMove } from '../move';
import { Position, isFinished } from '../position';
import { applyInPlace } from './apply-in-place';
import { boardWork } from './board-work';
import { NO_CLICKS, countClick } from './click-counts';

/** The community's figures for a game. docs/statistics.md defines each. */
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
  readonly effectiveClicks: number;
}

export function statisticsOf(game: Game): Statistics {
  let position = firstPosition(game);
  let timeMs = durationOf(game);
  let counts = NO_CLICKS;
  let openingClicks = 0;
  const everFlagged = new Set<number>();
  for (const move of game.moves) {
    position = applyInPlace(position, move);
    if (!isCellMove(move)) continue;
    counts = countClick(counts, move, position);
    const { outcome, cells } = position;
    if ('opened' in outcome && outcome.opened.length) openingClicks++;
    if (outcome.kind === 'marked' && cells[move.cell] === FLAG) everFlagged.add(move.cell);
    if (isFinished(position)) {
      timeMs = move.at;
      break;
    }
  }
  const { status, flags, layout } = position;
  const { left, right, chords } = counts;
  return {
    result: status === 'won' || status === 'lost' ? status : 'unfinished',
    timeMs,
    ...boardFigures(position),
    ...{ left, right, chords, flags, clicks: left + right + chords },
    effectiveClicks: openingClicks + [...everFlagged].filter((cell) => layout?.[cell]).length,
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
