import { FLAG } from '../../engine/cell';
import { Game, firstPosition } from '../../engine/game';
import { OFF_GRID, neighbours } from '../../engine/grid';
import { CellMove, isCellMove } from '../../engine/move';
import { isFinished } from '../../engine/position';
import { applyInPlace } from '../../engine/statistics/apply-in-place';
import { NO_CLICKS, countClick } from '../../engine/statistics/click-counts';

/** The first three are the statistics' wasted clicks, by the kind of move. */
export type WasteKind = CellMove['kind'] | 'unused-flag';

/** One of the clicks that the statistics count. */
interface Click {
  /** Its place in `game.moves`. */
  readonly index: number;
  readonly cell: number;
  readonly waste?: WasteKind;
}

export type Waste = Required<Click>;

export function wastedClicks(game: Game): Waste[] {
  return clicksOf(game).filter((click): click is Waste => click.waste !== undefined);
}

export function clicksOf(game: Game): Click[] {
  const clicks: Click[] = [];
  const firstFlags = new Map<number, number>();
  const usedFlags = new Set<number>();
  let [position, counts] = [firstPosition(game), NO_CLICKS];
  for (const [index, move] of game.moves.entries()) {
    if (isFinished(position)) break;
    position = applyInPlace(position, move);
    if (!isCellMove(move)) continue;
    const { kind, cell } = move;
    const { outcome, cells, layout } = position;
    const before = counts;
    counts = countClick(counts, move, position);
    // The right press before it has turned out to be the first half of this chord.
    if (counts.right < before.right) {
      clicks.splice(
        clicks.findLastIndex(({ waste }) => waste === 'mark'),
        1,
      );
    }
    if (kind === 'chord' && cell === OFF_GRID) continue;
    const opens = 'opened' in outcome && outcome.opened.length > 0;
    const flagsMine = outcome.kind === 'marked' && cells[cell] === FLAG && layout?.[cell] === 1;
    const isFirstFlag = flagsMine && !firstFlags.has(cell);
    if (isFirstFlag) firstFlags.set(cell, index);
    if (opens && kind === 'chord') {
      for (const near of neighbours(position, cell)) if (cells[near] === FLAG) usedFlags.add(near);
    }
    clicks.push(opens || isFirstFlag ? { index, cell } : { index, cell, waste: kind });
  }
  return clicks.map((click) =>
    firstFlags.get(click.cell) === click.index && !usedFlags.has(click.cell)
      ? { ...click, waste: 'unused-flag' }
      : click,
  );
}
