/**
 * Themes and grades by their definitions alone: list every way to satisfy some clues, and see which
 * cells all the ways agree on. It shares no code with the real solver.
 */
import { FLAG, isOpen } from '../app/core/engine/cell';
import { neighbourTable } from '../app/core/engine/grid';
import { Layout, minesAround } from '../app/core/engine/layout';
import { BoardSpec, Logic } from '../app/core/engine/levels';
import { View } from '../app/core/solver/view';
import { logicFinishes } from './logician';

interface Clue {
  readonly cell: number;
  readonly number: number;
  readonly around: readonly number[];
}

/** Whether each proven cell is a mine. */
type Proven = Map<number, boolean>;

export class BruteForce {
  readonly clues: readonly Clue[];
  private readonly covered: readonly number[];

  constructor(private readonly view: View) {
    const table = neighbourTable(view);
    this.covered = [...table.keys()].filter((cell) => !isOpen(view.cells[cell]));
    this.clues = table
      .map((near, cell) => ({
        cell,
        number: view.cells[cell],
        around: near.filter((other) => !isOpen(view.cells[other])),
      }))
      .filter(({ number, around }) => isOpen(number) && around.length > 0);
  }

  get flags(): Proven {
    const flagged = this.covered.filter((cell) => this.view.cells[cell] === FLAG);
    return new Map(flagged.map((cell) => [cell, true]));
  }

  get pairs(): Clue[][] {
    return this.clues.flatMap((a, index) =>
      this.clues
        .slice(index + 1)
        .filter((b) => b.around.some((cell) => a.around.includes(cell)))
        .map((b) => [a, b]),
    );
  }

  /** All that follows from one or two clues at a time, each step building on those before. */
  stepwise(cluesAtOnce: 1 | 2, given: Proven = new Map()): Proven {
    const groups = [...this.clues.map((clue) => [clue]), ...(cluesAtOnce > 1 ? this.pairs : [])];
    const proven = new Map(given);
    for (let before = -1; proven.size > before;) {
      before = proven.size;
      for (const group of groups)
        this.together(group, proven).forEach((is, cell) => proven.set(cell, is));
    }
    return proven;
  }

  /** What these clues prove at once, beyond `given`. */
  together(clues: readonly Clue[], given: Proven = new Map()): Proven {
    return agreed(waysToSatisfy(clues, given));
  }

  /** What every clue and the mine total prove. */
  withTotal(): Proven {
    const inner = this.covered.filter(
      (cell) => !this.clues.some(({ around }) => around.includes(cell)),
    );
    const ways = waysToSatisfy(this.clues, new Map()).flatMap((way) => {
      const left = this.view.mines - cellsThat(way, 'mine').length;
      const values = [false, true].filter((isMine) => (isMine ? left > 0 : left < inner.length));
      if (left < 0 || left > inner.length) return [];
      if (!inner.length) return [way];
      return values.map(
        (isMine) => new Map([...way, ...inner.map((cell) => [cell, isMine] as const)]),
      );
    });
    return agreed(ways);
  }

  /** The weakest reasoning that finds a safe cell. */
  tier(given: Proven = new Map()): 'one-clue' | 'two-clue' | 'chain' | 'count' | undefined {
    const findsSafe = (proven: Proven): boolean => cellsThat(proven, 'safe').length > 0;
    if (findsSafe(this.stepwise(1, given))) return 'one-clue';
    if (findsSafe(this.stepwise(2, given))) return 'two-clue';
    if (findsSafe(this.together(this.clues, given))) return 'chain';
    return findsSafe(this.withTotal()) ? 'count' : undefined;
  }
}

/** In reading order. */
export function cellsThat(proven: Proven, are: 'mine' | 'safe'): number[] {
  const cells = [...proven.keys()].filter((cell) => proven.get(cell) === (are === 'mine'));
  return cells.sort((a, b) => a - b);
}

/** Returns undefined for a board that needs a guess. */
export function bruteForceGrade(spec: BoardSpec, layout: Layout, first: number): Logic | undefined {
  if (stepsFinish(spec, layout, first, 1)) return 'easy';
  if (stepsFinish(spec, layout, first, 2)) return 'medium';
  return logicFinishes(spec, layout, first) ? 'hard' : undefined;
}

function stepsFinish(spec: BoardSpec, layout: Layout, first: number, cluesAtOnce: 1 | 2): boolean {
  const table = neighbourTable(spec);
  const cells = layout.map(() => FLAG);
  let proven: Proven = new Map([[first, false]]);
  for (let safe = [first]; safe.length;) {
    for (const cell of safe) cells[cell] = minesAround(layout, table, cell);
    const board = new BruteForce({ ...spec, cells });
    const newlySafe = (): number[] =>
      cellsThat(proven, 'safe').filter((cell) => !isOpen(cells[cell]));
    proven = board.stepwise(1, proven);
    if (!newlySafe().length) proven = board.stepwise(cluesAtOnce, proven);
    safe = newlySafe();
  }
  const covered = cells.filter((code) => !isOpen(code)).length;
  return covered === spec.mines || cellsThat(proven, 'mine').length === spec.mines;
}

function waysToSatisfy(clues: readonly Clue[], given: Proven): Proven[] {
  const cells = [...new Set(clues.flatMap(({ around }) => around))].filter(
    (cell) => !given.has(cell),
  );
  const way: Proven = new Map();
  const isMine = (cell: number): boolean | undefined => way.get(cell) ?? given.get(cell);
  const allows = ({ number, around }: Clue): boolean =>
    around.filter((cell) => isMine(cell) === true).length <= number &&
    around.filter((cell) => isMine(cell) !== false).length >= number;
  const extend = (index: number): Proven[] => {
    if (index === cells.length) return [new Map(way)];
    const cell = cells[index];
    const touching = clues.filter(({ around }) => around.includes(cell));
    const ways = [false, true].flatMap((value) => {
      way.set(cell, value);
      return touching.every(allows) ? extend(index + 1) : [];
    });
    way.delete(cell);
    return ways;
  };
  return extend(0);
}

function agreed(ways: readonly Proven[]): Proven {
  return new Map([...ways[0]].filter(([cell, is]) => ways.every((way) => way.get(cell) === is)));
}
