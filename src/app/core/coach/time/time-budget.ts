import { Game, firstPosition } from '../../engine/game';
import { targetsOf } from '../../engine/position';
import { statisticsOf } from '../../engine/statistics/statistics';
import { Click, countedClicks } from './counted-clicks';
import { PARTS, Part, Spending, recordOf } from './parts';
import { Reasoning, distance } from './reasoning';

/** A click further than this many cells from the last is a long jump. */
const NEAR_CELLS = 5;

export interface PartSpending extends Spending {
  /** The click that took longest, by its number in the replay. */
  readonly longest?: { readonly click: number; readonly ms: number };
}

/** Where a game's time went. The parts add up to `timeMs` exactly. */
export interface TimeBudget {
  readonly timeMs: number;
  readonly parts: Readonly<Record<Part, PartSpending>>;
}

/** Charges the time between two clicks to the later one, by what it did. */
export function timeBudget(game: Game): TimeBudget {
  const parts = recordOf(PARTS, (): PartSpending => ({ ms: 0, clicks: 0 }));
  let lastAt = 0;
  for (const { number, at, part } of judgedClicks(game)) {
    const [{ ms, clicks, longest }, gap] = [parts[part], at - lastAt];
    const slowest = gap > (longest?.ms ?? 0) ? { click: number, ms: gap } : longest;
    parts[part] = { ms: ms + gap, clicks: clicks + 1, ...(slowest && { longest: slowest }) };
    lastAt = at;
  }
  // An unfinished game may run on past its last click, and that time opened nothing.
  const { timeMs } = statisticsOf(game);
  const idle = parts['empty-click'];
  return { timeMs, parts: { ...parts, 'empty-click': { ...idle, ms: idle.ms + timeMs - lastAt } } };
}

function judgedClicks(game: Game): Click<Part>[] {
  const reasoning = new Reasoning(firstPosition(game));
  return countedClicks(game, (move, before, after, lastCell = move.cell): Part => {
    if (after.outcome.kind !== 'opened') return 'guess';
    const needed = reasoning.behind(before, targetsOf(before, move));
    reasoning.observe(after, after.outcome.opened);
    if (needed !== 'one-clue') return needed;
    return distance(before, lastCell, move.cell) > NEAR_CELLS ? 'far' : 'near';
  });
}
