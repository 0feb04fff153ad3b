import type { Projected } from './projection';

/** A stretch of a game over which its projected total rose. */
interface Rise {
  /** Its first click's place in `game.moves`. */
  readonly index: number;
  readonly from: number;
  readonly to: number;
}

/** A click seldom costs more than itself, so costly clicks in a row are told as one rise. */
export function risesOf(projection: readonly Projected[]): Rise[] {
  const rises: Rise[] = [];
  let first = 0;
  projection.forEach(({ total }, place) => {
    if ((projection.at(place + 1)?.total ?? total) > total) return;
    const { index, total: from } = projection[first];
    if (total > from) rises.push({ index, from, to: total });
    first = place + 1;
  });
  return rises;
}
