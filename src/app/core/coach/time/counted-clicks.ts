import { FLAG } from '../../engine/cell';
import { Game, firstPosition } from '../../engine/game';
import { CellMove, isCellMove } from '../../engine/move';
import { Position, isFinished } from '../../engine/position';
import { applyInPlace } from '../../engine/statistics/apply-in-place';
import { NO_CLICKS, countClick } from '../../engine/statistics/click-counts';
import { Waste } from './parts';

export interface Click<Opening> {
  /** As a replay numbers it, from 1. */
  readonly number: number;
  readonly at: number;
  readonly cell: number;
  readonly part: Opening | 'flag' | Waste;
}

const WASTE_OF = { open: 'empty-click', mark: 'spare-mark', chord: 'empty-chord' } as const;

/**
 * The clicks that the statistics count, each with what it did. `judge` names one that opened
 * something, and its positions hold only during the call.
 */
export function countedClicks<Opening>(
  game: Game,
  judge: (move: CellMove, before: Position, after: Position, lastCell?: number) => Opening,
): Click<Opening>[] {
  const clicks: Click<Opening>[] = [];
  const flagged = new Set<number>();
  let [position, counts, number] = [firstPosition(game), NO_CLICKS, 0];
  for (const move of game.moves) {
    const [before, earlier] = [position, counts];
    if (isFinished(before)) break;
    position = applyInPlace(before, move);
    if (!isCellMove(move)) continue;
    number++;
    counts = countClick(earlier, move, position);
    // That right press was only this chord's first half.
    if (counts.right < earlier.right) clicks.pop();
    if (move.kind === 'chord' && counts.chords === earlier.chords) continue;

    const { at, cell } = move;
    const { outcome, cells, layout } = position;
    let part: Click<Opening>['part'] = WASTE_OF[move.kind];
    if ('opened' in outcome) {
      part = judge(move, before, position, clicks.findLast((click) => click.cell >= 0)?.cell);
    } else if (outcome.kind === 'marked' && cells[cell] === FLAG && layout?.[cell]) {
      if (!flagged.has(cell)) part = 'flag';
      flagged.add(cell);
    }
    clicks.push({ number, at, cell, part });
  }
  return clicks;
}
