import { Knowledge, OPEN, UNKNOWN } from './knowledge';

/** Unknown cells that touch exactly the same clues, and so are interchangeable. */
export interface Box {
  readonly cells: number[];
  /** Indices into the component's `clues`. */
  readonly clues: readonly number[];
}

export interface Clue {
  readonly cell: number;
  /** The mines among its unknown neighbours. */
  readonly owed: number;
  /** How many unknown neighbours it has. */
  readonly room: number;
  readonly boxes: Box[];
}

/** Clues linked by shared cells. Only the mine total ties one component to another. */
export interface Component {
  readonly clues: readonly Clue[];
  /** Clue by clue, outwards from the first. */
  readonly boxes: readonly Box[];
}

export interface Frontier {
  readonly components: readonly Component[];
  /** Unknown cells that touch no clue. */
  readonly free: readonly number[];
}

/** Unknown cells with the same mine probability, which is 0 or 1 only when that is proven. */
export interface Group {
  readonly cells: readonly number[];
  readonly risk: number;
}

const UNSEEN = -1;

export function findFrontier(known: Knowledge): Frontier {
  const { status } = known;
  const seen = new Array<number>(status.length).fill(UNSEEN);
  const components: Component[] = [];
  for (let cell = 0; cell < status.length; cell++) {
    if (known.isLiveClue(cell) && seen[cell] === UNSEEN) {
      components.push(growComponent(known, cell, seen));
    }
  }
  const free: number[] = [];
  for (let cell = 0; cell < status.length; cell++) {
    if (status[cell] === UNKNOWN && seen[cell] === UNSEEN) free.push(cell);
  }
  return { components, free };
}

/** Walks out from a clue. `seen` takes each clue's index, and a 0 for each unknown cell. */
function growComponent(known: Knowledge, firstClue: number, seen: number[]): Component {
  const { table, status, owed, unknownNear } = known;
  const clues: Clue[] = [];
  const boxes: Box[] = [];
  const indexOf = (cell: number): number => {
    if (seen[cell] === UNSEEN) {
      seen[cell] = clues.length;
      clues.push({ cell, owed: owed[cell], room: unknownNear[cell], boxes: [] });
    }
    return seen[cell];
  };

  indexOf(firstClue);
  // `clues` grows as it is read.
  for (const clue of clues) {
    for (const cell of table[clue.cell]) {
      if (status[cell] !== UNKNOWN || seen[cell] !== UNSEEN) continue;
      seen[cell] = 0;
      const touched: number[] = [];
      for (const near of table[cell]) if (status[near] === OPEN) touched.push(indexOf(near));
      const twin = clue.boxes.find((box) => sameList(box.clues, touched));
      if (twin) {
        twin.cells.push(cell);
        continue;
      }
      const box = { cells: [cell], clues: touched };
      boxes.push(box);
      for (const index of touched) clues[index].boxes.push(box);
    }
  }
  return { clues, boxes };
}

function sameList(a: readonly number[], b: readonly number[]): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}

/** Records the groups that are certain as proven. */
export function settleCertain(known: Knowledge, groups: readonly Group[]): void {
  for (const { cells, risk } of groups) {
    if (risk > 0 && risk < 1) continue;
    for (const cell of cells) if (known.status[cell] === UNKNOWN) known.settle(cell, risk === 1);
  }
}
