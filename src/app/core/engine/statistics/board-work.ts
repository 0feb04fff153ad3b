import { NeighbourTable, Size, neighbourTable } from '../grid';
import { Layout, minesAround } from '../layout';

/** The clicks that a board demands of a player who never chords: its 3BV, cell by cell. */
interface BoardWork {
  /** The zeros of each opening. */
  readonly openings: readonly (readonly number[])[];
  /** Each connected group of lone numbers, which touch no zero and so take a click apiece. */
  readonly islands: readonly (readonly number[])[];
}

export function boardWork(size: Size, layout: Layout): BoardWork {
  const table = neighbourTable(size);
  const zeros = layout.map((mine, cell) => Number(!mine && !minesAround(layout, table, cell)));
  const lone = layout.map((mine, cell) =>
    Number(!mine && !zeros[cell] && !table[cell].some((near) => zeros[near])),
  );
  return { openings: connectedGroups(zeros, table), islands: connectedGroups(lone, table) };
}

export function connectedGroups(members: Uint8Array, table: NeighbourTable): number[][] {
  const waiting = members.slice();
  const groups: number[][] = [];
  for (let first = 0; first < waiting.length; first++) {
    if (!waiting[first]) continue;
    waiting[first] = 0;
    const group = [first];
    for (const cell of group) {
      for (const near of table[cell]) {
        if (waiting[near]) group.push(near);
        waiting[near] = 0;
      }
    }
    groups.push(group);
  }
  return groups;
}
