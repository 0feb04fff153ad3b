import { FLAG } from '../../engine/cell';
import { Game, firstPosition } from '../../engine/game';
import { CellMove, isCellMove } from '../../engine/move';
import { Position, isFinished } from '../../engine/position';
import { applyInPlace } from '../../engine/statistics/apply-in-place';
import { NO_CLICKS, countClick } from '../../engine/statistics/click-counts';
import { WASTES, Waste } from './parts';

export interface Click<Opening> {
  /** As a replay numbers it, from 1. */
  readonly number: number;
  readonly at: number;
  readonly cell: number;
  readonly part: Opening | 'flag' | Waste;
  /** The first flag on its cell, mine or not. */
  readonly isFirstFlag: boolean;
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
    const isFirstFlag = outcome.kind === 'marked' && cells[cell] === FLAG && !flagged.has(cell);
    if (isFirstFlag) flagged.add(cell);
    let part: Click<Opening>['part'] = isFirstFlag && layout?.[cell] ? 'flag' : WASTE_OF[move.kind];
    if ('opened' in outcome) {
      part = judge(move, before, position, clicks.findLast((click) => click.cell >= 0)?.cell);
    }
    clicks.push({ number, at, cell, part, isFirstFlag });
  }
  return clicks;
}

export function isWasted(click: Click<string>): click is Click<string> & { readonly part: Waste } {
  return WASTES.includes(click.part as Waste);
}
