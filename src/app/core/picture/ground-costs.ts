// A cell's ground is its paper and rim. Open cells tend to share one, and covered cells another.
import { sumBy } from 'es-toolkit';
import { Group, MOST_ALIKE, groundDistance } from './groups';

const GROUND_WEIGHT = 12;
/** What an open and a covered cell on one ground cost, and the distance at which that ends. */
const SHARED = { cost: 8, reach: 45 };

/** What each group's ground says against its being open, or if negative, for it. */
export function costsOfOpening(groups: readonly Group[], areOpen: readonly boolean[]): number[] {
  return groups.map(({ look }, group) => {
    const nearest = (open: boolean): number =>
      Math.min(
        ...groups.map((other, at) =>
          at !== group && areOpen[at] === open
            ? groundDistance(look, other.look) + 20 / other.cells.length
            : 255,
        ),
      );
    const [open, covered] = [nearest(true), nearest(false)];
    return Math.max(open, covered) >= 255
      ? 0
      : (GROUND_WEIGHT * (open - covered)) / (open + covered + 30);
  });
}

/** High where open and covered cells look alike. It grows with the number of groups. */
export function sharedGroundCost(groups: readonly Group[], areOpen: readonly boolean[]): number {
  return sumBy(groups, ({ look, cells }, group) => {
    const others = groups.filter((_, other) => areOpen[other] !== areOpen[group]);
    const nearest = Math.min(...others.map((other) => groundDistance(look, other.look)));
    const likeness = Math.max(0, 1 - nearest / SHARED.reach) ** 2;
    return SHARED.cost * likeness * Math.sqrt(Math.min(cells.length, MOST_ALIKE));
  });
}
