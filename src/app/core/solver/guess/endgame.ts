/**
 * Perfect play, when few enough layouts remain to list them.
 *
 * A position is the set of layouts that still fit, and its worth is how many of them can be won.
 * Opening a cell drops the layouts with a mine there, and splits the rest by the number shown. A
 * cell that can show only one number splits nothing, so it is never worth a risk; when all cells
 * are like that, just one layout can be won. No move wins more layouts than it survives, which
 * cuts off most of the search.
 */
import { seededRandom } from '../../engine/random';
import { Budget } from '../budget';
import { Knowledge } from '../odds/knowledge';
import { listLayouts } from './layouts';

const MINE = 9;
const STEPS_PER_SPLIT = 30;

interface Option {
  readonly cell: number;
  /** For each layout, `MINE` or the number of unproven mines beside the cell. */
  readonly shows: Uint8Array;
}

interface Choice {
  readonly option: Option;
  readonly survivors: number;
}

/**
 * The cell that wins the most layouts, among `cells`, which are all the unknown ones. Returns
 * undefined when the budget runs out, or if no cell can tell the player anything.
 */
export function searchEndgame(
  known: Knowledge,
  cells: readonly number[],
  budget: Budget,
): number | undefined {
  const layouts = listLayouts(known, cells, budget);
  if (!layouts) return undefined;
  const search = new Search(layouts.length, budget);
  const { cell } = search.bestMove([...layouts.keys()], optionsOf(known, cells, layouts));
  return budget.left < 0 ? undefined : cell;
}

function optionsOf(
  { table }: Knowledge,
  cells: readonly number[],
  layouts: readonly number[][],
): Option[] {
  const options = cells.map((cell) => ({ cell, shows: new Uint8Array(layouts.length) }));
  const shown = new Uint8Array(table.length);
  layouts.forEach((mines, layout) => {
    shown.fill(0);
    for (const mine of mines) for (const near of table[mine]) shown[near]++;
    for (const mine of mines) shown[mine] = MINE;
    for (const { cell, shows } of options) shows[layout] = shown[cell];
  });
  return options;
}

class Search {
  /** A random number for each layout. Their sum names a set of layouts. */
  private readonly tags: readonly number[];
  private readonly winsByTag = new Map<number, number>();

  constructor(
    layoutCount: number,
    private readonly budget: Budget,
  ) {
    const random = seededRandom('endgame');
    const bound = Math.floor(Number.MAX_SAFE_INTEGER / layoutCount);
    this.tags = Array.from({ length: layoutCount }, () => random(bound));
  }

  bestMove(
    layouts: readonly number[],
    options: readonly Option[],
  ): { cell?: number; wins: number } {
    let best: { cell?: number; wins: number } = { wins: 1 };
    if (!this.budget.spend(layouts.length * options.length + STEPS_PER_SPLIT)) return best;
    const choices = tellingChoices(layouts, options);
    const telling = choices.map(({ option }) => option);
    for (const { option, survivors } of choices) {
      if (survivors <= best.wins) break;
      this.budget.spend(layouts.length + STEPS_PER_SPLIT);
      let wins = survivors;
      for (const part of split(layouts, option)) {
        wins -= part.length - this.winsOf(part, telling);
        if (wins <= best.wins) break;
      }
      if (wins > best.wins) best = { cell: option.cell, wins };
      // Nothing beats a cell that is safe in every layout.
      if (survivors === layouts.length) break;
    }
    return best;
  }

  private winsOf(layouts: readonly number[], options: readonly Option[]): number {
    if (layouts.length === 1) return 1;
    let tag = 0;
    for (const layout of layouts) tag += this.tags[layout];
    let wins = this.winsByTag.get(tag);
    if (wins === undefined) {
      wins = this.bestMove(layouts, options).wins;
      this.winsByTag.set(tag, wins);
    }
    return wins;
  }
}

/** The cells that can show more than one number, safest first. */
function tellingChoices(layouts: readonly number[], options: readonly Option[]): Choice[] {
  const choices: Choice[] = [];
  for (const option of options) {
    const { shows } = option;
    let survivors = 0;
    let numbers = 0;
    for (let index = 0; index < layouts.length; index++) {
      const shown = shows[layouts[index]];
      if (shown === MINE) continue;
      survivors++;
      numbers |= 1 << shown;
    }
    const hasSeveral = (numbers & (numbers - 1)) !== 0;
    if (hasSeveral) choices.push({ option, survivors });
  }
  return choices.sort((a, b) => b.survivors - a.survivors);
}

/** The layouts in which a cell is safe, grouped by the number that it shows. */
function split(layouts: readonly number[], { shows }: Option): number[][] {
  const parts: number[][] = [];
  for (const layout of layouts)
    if (shows[layout] !== MINE) (parts[shows[layout]] ??= []).push(layout);
  return parts.filter((part) => part.length > 0);
}
