// With the mines known, a solution is a set of numbers to chord. It costs a click for each chord,
// for each flag that one needs, for each chain, and for each lone number that no chord opens.
// A chain is chords and openings that open each other, so that one click starts them all.
import { COVERED, FLAG, isOpen } from '../../engine/cell';
import { neighbourTable } from '../../engine/grid';
import { Layout, minesAround } from '../../engine/layout';
import { Position } from '../../engine/position';
import { connectedGroups } from '../../engine/statistics/board-work';

export type KnownPosition = Position & { readonly layout: Layout };

/** What is left to do in a position. Chords are numbered by their place in `cells`. */
export interface ClickModel {
  /** The cells on which a chord could open something. */
  readonly cells: readonly number[];
  /** For each chord, the unflagged mines beside it. */
  readonly mines: readonly (readonly number[])[];
  /** For each chord, the covered lone numbers in its 3 × 3 block. */
  readonly lone: readonly (readonly number[])[];
  /**
   * Who is in a chain with whom: first the chords, then the covered openings, and last one node
   * for all that is open already, whose chain needs no click to start.
   */
  readonly links: readonly (readonly number[])[];
  /** By cell, the marks that it takes to flag a mine: two from a question mark. */
  readonly flagCosts: Uint8Array;
  /** Flags on safe cells, which every solution must take off. */
  readonly wrongFlags: number;
  /** The 3BV that is left. */
  readonly pieces: number;
}

export function clickModel(position: KnownPosition): ClickModel {
  const { layout, cells: shown } = position;
  const table = neighbourTable(position);
  const closed = layout.map((mine, cell) => Number(!mine && !isOpen(shown[cell])));
  const zeros = closed.map((is, cell) => Number(is && !minesAround(layout, table, cell)));
  const isLone = closed.map((is, cell) =>
    Number(is && !zeros[cell] && !table[cell].some((near) => zeros[near])),
  );
  const flagCosts = layout.map((mine, cell) =>
    !mine || shown[cell] === FLAG ? 0 : shown[cell] === COVERED ? 1 : 2,
  );
  const cells = [...layout.keys()].filter(
    (cell) => !layout[cell] && !zeros[cell] && table[cell].some((near) => closed[near]),
  );
  const openings = connectedGroups(zeros, table);
  return {
    cells,
    mines: cells.map((cell) => table[cell].filter((near) => flagCosts[near])),
    lone: cells.map((cell) => [cell, ...table[cell]].filter((near) => isLone[near])),
    links: linksOf(position, cells, openings),
    flagCosts,
    wrongFlags: closed.reduce((sum, is, cell) => sum + Number(is && shown[cell] === FLAG), 0),
    pieces: isLone.reduce((sum, is) => sum + is, openings.length),
  };
}

function linksOf(
  position: Position,
  chords: readonly number[],
  openings: readonly (readonly number[])[],
): number[][] {
  const table = neighbourTable(position);
  const open = chords.length + openings.length;
  const nodes = new Int32Array(position.cells.length).fill(-1);
  chords.forEach((cell, chord) => (nodes[cell] = chord));
  openings.forEach((zeros, index) => {
    for (const cell of zeros) nodes[cell] = chords.length + index;
  });
  const links = Array.from({ length: open + 1 }, (): number[] => []);
  chords.forEach((cell, chord) => {
    const others = table[cell].map((near) => nodes[near]);
    if (isOpen(position.cells[cell])) others.push(open);
    for (const node of others) {
      if (node < 0 || links[chord].includes(node)) continue;
      links[chord].push(node);
      if (node >= chords.length) links[node].push(chord);
    }
  });
  return links;
}
