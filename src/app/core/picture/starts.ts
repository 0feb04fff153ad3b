// One wrong name can hold others wrong, so the search for names begins from several guesses.
import { sumBy, uniqBy } from 'es-toolkit';
import { COVERED, FLAG, isOpen } from '../engine/cell';
import { Group, groundDistance } from './groups';

interface Guess {
  /** How much cheaper than it looks a name is taken to be, by `CellCode`. */
  readonly bonus: Readonly<Record<number, number>>;
  /** How unlike a zero a blank group is. Without it, every blank begins as covered. */
  readonly unlikeZero?: (blank: Group, digits: readonly Group[]) => number;
}

const byGround = ({ look }: Group, digits: readonly Group[]): number =>
  sumBy(digits, (digit) => digit.cells.length * groundDistance(look, digit.look));
const byRelief = ({ look }: Group): number => look.contrast + sumBy(look.rim, Math.abs);

const GUESSES: readonly Guess[] = [
  { bonus: {}, unlikeZero: byGround },
  { bonus: { [FLAG]: 2 }, unlikeZero: byGround },
  { bonus: { [FLAG]: 5 }, unlikeZero: byGround },
  { bonus: { [FLAG]: -3, [COVERED]: -3 }, unlikeZero: byGround },
  { bonus: {}, unlikeZero: byRelief },
  { bonus: {} },
];
/** A zero is at most this unlike one, as a share of the most unlike blank. */
const ZERO_SHARE = 0.4;

/** Each start is a `CellCode` for each group. */
export function startsFor(groups: readonly Group[], lookCosts: readonly number[][]): number[][] {
  const starts = GUESSES.map(({ bonus, unlikeZero }) => {
    const codes = groups.map(({ look }, group) => {
      const costs = lookCosts[group].map((cost, code) => cost - (bonus[code] ?? 0));
      return look.mark ? costs.indexOf(Math.min(...costs)) : COVERED;
    });
    const digits = groups.filter((_, group) => isOpen(codes[group]));
    if (!unlikeZero || !digits.length) return codes;
    const blanks = groups.filter(({ look }) => !look.mark);
    const limit = ZERO_SHARE * Math.max(...blanks.map((blank) => unlikeZero(blank, digits)));
    return groups.map((group, at) =>
      !group.look.mark && unlikeZero(group, digits) < limit ? 0 : codes[at],
    );
  });
  return uniqBy(starts, String);
}
