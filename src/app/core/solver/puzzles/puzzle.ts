/**
 * Makes puzzles by playing random boards by logic, and stopping at the first position that is a
 * clear example of the theme. So each one arises in play, and no orientation is favoured.
 *
 * Seeded links depend on every use of `random` here.
 */
import { reveal } from '../../engine/apply';
import { FLAG } from '../../engine/cell';
import { deal } from '../../engine/deal';
import { cellCount } from '../../engine/grid';
import { Layout } from '../../engine/layout';
import { BoardSpec } from '../../engine/levels';
import { Position, startPosition } from '../../engine/position';
import { Random, seededRandom } from '../../engine/random';
import { Knowledge, UNKNOWN } from '../odds/knowledge';
import { applyLocalRules } from '../odds/overlaps';
import { solve } from '../odds/solve';
import { View } from '../view';
import { clearExample } from './clear-example';
import { PuzzleRequest, planPuzzle } from './plan';
import { Theme } from './themes';

/** A position in which to open a cell that is certainly safe. Its flags are on provable mines. */
export interface Puzzle extends View {
  readonly theme: Theme;
  /** The board that it arose on. An answer is judged by `safe`, never by this. */
  readonly layout: Layout;
  /** Every provably safe cell, in reading order. */
  readonly safe: readonly number[];
  /** The safe cell that shows the theme best: the one to prove after a wrong answer. */
  readonly target: number;
}

const MIN_OPEN_SHARE = 0.25;
/** Of the cells that aren't plain mines. With more, opening any cell at all would do. */
const MAX_SAFE_SHARE = 0.4;
const MAX_SAFE_CELLS = 6;

/** The same request always gives the same puzzle. */
export function makePuzzle(request: PuzzleRequest): Puzzle {
  const { theme, sides, showsFlags } = planPuzzle(request);
  const random = seededRandom(`puzzle ${request.index} ${theme} ${request.seed}`);
  const side = (): number => sides.min + random(sides.max - sides.min + 1);
  const size = { rows: side(), cols: side() };
  for (;;) {
    const mines = Math.round((cellCount(size) * (15 + random(7))) / 100);
    const spec = { ...size, mines };
    const first = random(cellCount(size));
    const layout = deal(spec, 'opening', first, random);
    for (const { position, known } of playByLogic(spec, layout, first, random)) {
      if (openShare(position) < MIN_OPEN_SHARE) continue;
      const target = clearExample(position, known, theme);
      if (target === undefined) continue;
      const { safe } = solve(position);
      const candidates = known.unknown + known.safe.length;
      if (safe.length > Math.min(MAX_SAFE_CELLS, MAX_SAFE_SHARE * candidates)) continue;
      const cells = position.cells.slice();
      if (showsFlags) for (const mine of known.mines) cells[mine] = FLAG;
      return { ...spec, cells, theme, layout, safe, target };
    }
  }
}

/** Each position of a game, with what single clues prove of it, until it is won or needs a guess. */
function* playByLogic(
  spec: BoardSpec,
  layout: Layout,
  first: number,
  random: Random,
): Generator<{ readonly position: Position; readonly known: Knowledge }> {
  let position = startPosition({ ...spec, questionMarks: false }, layout);
  let next: readonly number[] = [first];
  const known = Knowledge.of(position);
  while (next.length) {
    position = reveal(position, next);
    if (position.status === 'won') return;
    learnOpened(known, position);
    yield { position, known };
    next = known.safe.length ? known.safe : oneHarderCell(position, known.copy(), random);
  }
}

/** Brings `known` up to the position, so that its `safe` lists only cells that are still covered. */
function learnOpened(known: Knowledge, { cells, outcome }: Position): void {
  for (const cell of 'opened' in outcome ? outcome.opened : []) {
    if (known.status[cell] === UNKNOWN) known.settle(cell, false);
    known.open(cell, cells[cell]);
  }
  known.safe.length = 0;
  known.applySingleClues();
}

/** One at a time, since each may leave a new position that single clues can't get past. */
function oneHarderCell(view: View, known: Knowledge, random: Random): number[] {
  applyLocalRules(known);
  const safe = known.safe.length ? known.safe : solve(view).safe;
  return safe.length ? [safe[random(safe.length)]] : [];
}

function openShare({ cells, mines, safeLeft }: Position): number {
  return (cells.length - mines - safeLeft) / cells.length;
}
