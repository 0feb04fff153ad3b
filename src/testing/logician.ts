/** A slow, plain solver that shares no code with the real one, to check no-guess boards. */
import { NeighbourTable, neighbourTable } from '../app/core/engine/grid';
import { Layout, minesAround } from '../app/core/engine/layout';
import { BoardSpec } from '../app/core/engine/levels';

interface Rule {
  readonly cells: readonly number[];
  readonly mines: number;
}

/** For each number of mines that an area can hold, the cells that may then be mines. */
type Possibilities = Map<number, Set<number>>;

/** Whether opening only cells that are safe in every fitting layout wins the game. */
export function logicFinishes(spec: BoardSpec, layout: Layout, firstCell: number): boolean {
  const table = neighbourTable(spec);
  const unknown = new Set(table.keys());
  const flagged = new Set<number>();
  let clues: number[] = [];
  let safe = [firstCell];
  for (;;) {
    for (const cell of safe) {
      if (layout[cell]) throw new Error(`Cell ${cell} is a mine.`);
      if (unknown.delete(cell)) clues.push(cell);
    }
    const minesLeft = spec.mines - flagged.size;
    if (unknown.size === minesLeft) return true;
    clues = clues.filter((clue) => table[clue].some((cell) => unknown.has(cell)));
    const rules = clues.map((clue) => ruleOf(table, layout, clue, unknown, flagged));
    const mines = rules.flatMap(({ cells, mines }) => (cells.length === mines ? cells : []));
    for (const mine of mines) if (unknown.delete(mine)) flagged.add(mine);
    safe = rules.flatMap(({ cells, mines }) => (mines === 0 ? cells : []));
    if (safe.length || mines.length) continue;
    safe = safeBySearch(rules, unknown, minesLeft);
    if (!safe.length) return false;
  }
}

function ruleOf(
  table: NeighbourTable,
  layout: Layout,
  clue: number,
  unknown: ReadonlySet<number>,
  flagged: ReadonlySet<number>,
): Rule {
  const flags = table[clue].filter((cell) => flagged.has(cell)).length;
  const cells = table[clue].filter((cell) => unknown.has(cell));
  return { cells, mines: minesAround(layout, table, clue) - flags };
}

function safeBySearch(
  rules: readonly Rule[],
  unknown: ReadonlySet<number>,
  total: number,
): number[] {
  const rulesOf = (cell: number): Rule[] => rules.filter(({ cells }) => cells.includes(cell));
  const free = new Set(unknown);
  let whole: Possibilities = new Map([[0, new Set()]]);
  for (const { cells } of rules) {
    if (!free.has(cells[0])) continue;
    const area = new Set(cells);
    for (const cell of area) {
      free.delete(cell);
      for (const rule of rulesOf(cell)) rule.cells.forEach((linked) => area.add(linked));
    }
    whole = join(whole, search([...area], [...area].map(rulesOf)));
  }
  const safe = new Set(unknown);
  for (const [count, mines] of whole) {
    if (count > total || count + free.size < total) continue;
    for (const mine of count < total ? [...mines, ...free] : mines) safe.delete(mine);
  }
  return [...safe];
}

function search(area: readonly number[], rulesAt: readonly Rule[][]): Possibilities {
  const found: Possibilities = new Map();
  const isMine = new Map<number, boolean>();
  const allows = ({ cells, mines }: Rule): boolean =>
    cells.filter((cell) => isMine.get(cell) === true).length <= mines &&
    cells.filter((cell) => isMine.get(cell) !== false).length >= mines;
  const extend = (index: number, mines: readonly number[]): void => {
    if (index === area.length) return note(found, mines.length, mines);
    for (const value of [false, true]) {
      isMine.set(area[index], value);
      if (rulesAt[index].every(allows)) extend(index + 1, value ? [...mines, area[index]] : mines);
    }
    isMine.delete(area[index]);
  };
  extend(0, []);
  return found;
}

function join(a: Possibilities, b: Possibilities): Possibilities {
  const both: Possibilities = new Map();
  for (const [countA, minesA] of a) {
    for (const [countB, minesB] of b) note(both, countA + countB, [...minesA, ...minesB]);
  }
  return both;
}

function note(possibilities: Possibilities, count: number, mines: readonly number[]): void {
  const cells = possibilities.get(count) ?? new Set();
  for (const mine of mines) cells.add(mine);
  possibilities.set(count, cells);
}
