// Within one picture, equal cells look alike.
import { Look } from './look';
import { distance } from './pixels';
import { difference } from './shape';
import { groupBy } from 'es-toolkit';
import { NeighbourTable } from '../engine/grid';

/** Cells that look alike, and so are read as one. */
export interface Group {
  readonly cells: number[];
  /** Its first cell's. */
  readonly look: Look;
}

/** More cells of one look say no more about it. */
export const MOST_ALIKE = 30;
const ALIKE = { paper: 9, rim: 14, sheen: 12, ink: 45, shape: 0.07 };
/** Past this many kinds of cell, the picture is of something else. */
const MAX_GROUPS = 400;

function areAlike(a: Look, b: Look): boolean {
  if (distance(a.paper, b.paper) > ALIKE.paper || distance(a.rim, b.rim) > ALIKE.rim) return false;
  if (!a.mark || !b.mark) return a.mark === b.mark && sheenDistance(a, b) < ALIKE.sheen;
  return (
    distance(a.mark.ink, b.mark.ink) < ALIKE.ink &&
    difference(a.mark.shape, b.mark.shape) < ALIKE.shape
  );
}

export function groupsOf(looks: readonly Look[]): Group[] {
  const groups: Group[] = [];
  looks.forEach((look, cell) => {
    const group = groups.find((each) => areAlike(each.look, look)) ?? groups.at(MAX_GROUPS);
    if (group) group.cells.push(cell);
    else groups.push({ cells: [cell], look });
  });
  return groups;
}

/** Parts the blank groups by area. Zeros never touch covered cells, however alike the two look. */
export function byArea(groups: readonly Group[], table: NeighbourTable): Group[] {
  const blanks = new Set(groups.flatMap(({ cells, look }) => (look.mark ? [] : cells)));
  const areaOf = new Map<number, number>();
  for (const first of blanks) {
    const area = new Set(areaOf.has(first) ? [] : [first]);
    for (const cell of area) {
      areaOf.set(cell, first);
      for (const near of table[cell]) if (blanks.has(near)) area.add(near);
    }
  }
  const parted = groups.flatMap(({ cells, look }) =>
    Object.values(groupBy(cells, (cell) => areaOf.get(cell) ?? -1)).map((part) => ({
      cells: part,
      look,
    })),
  );
  return parted.length > MAX_GROUPS ? [...groups] : parted;
}

/** How unlike two cells are, whatever is drawn on them. */
export const groundDistance = (a: Look, b: Look): number =>
  distance(a.paper, b.paper) + distance(a.rim, b.rim) + sheenDistance(a, b);

/** Some skins tell a covered cell from a zero only by its gloss, which a mark would hide. */
const sheenDistance = (a: Look, b: Look): number =>
  a.mark || b.mark ? 0 : Math.abs(a.contrast - b.contrast);
