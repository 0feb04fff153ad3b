import { KeyPress, isComposing, namesOf } from './keys';

export const POINTER_MOVES = ['open', 'mark', 'chord'] as const;

export type PointerMove = (typeof POINTER_MOVES)[number];
/** Each move's key, by the name that the lists of keys give it. */
export type PointerKeyNames = Readonly<Record<PointerMove, string>>;

export const FIRST_POINTER_KEYS: PointerKeyNames = { open: 'Z', mark: 'X', chord: 'C' };

/** Keys that type nothing, and those that a keyboard needs to get about the page. */
const NOT_OFFERED = /^(Tab|Escape|Shift|Control|Alt|AltGraph|Meta|Fn|\w+Lock|Dead|Unidentified|)$/;

const isPlain = (press: KeyPress): boolean =>
  !isComposing(press) && !press.ctrlKey && !press.metaKey && !press.altKey;

/** The name to keep a key under, if it can be given a move. A letter outlives a change of layout. */
export function pointerKeyName(press: KeyPress): string | undefined {
  const names = namesOf(press);
  if (!isPlain(press) || NOT_OFFERED.test(names[0])) return undefined;
  const isLetter = /^\p{L}$/u.test(names[0]);
  return (isLetter ? names.find((name) => /^[A-Z]$/.test(name)) : undefined) ?? names[0];
}

/** Open and flag can't share a key, so they swap. Chord can share with either. */
export function withPointerKey(
  keys: PointerKeyNames,
  move: PointerMove,
  name: string,
): PointerKeyNames {
  const changed = { ...keys, [move]: name };
  if (changed.open !== changed.mark) return changed;
  return { ...changed, [move === 'open' ? 'mark' : 'open']: keys[move] };
}

/** A key that chords as well as opening or flagging does so on a number. */
export function pointerMoveFor(
  keys: PointerKeyNames,
  press: KeyPress,
  onNumber: boolean,
): PointerMove | undefined {
  if (!isPlain(press)) return undefined;
  const names = namesOf(press);
  const moves = POINTER_MOVES.filter((move) => names.includes(keys[move]));
  return onNumber ? moves.at(-1) : moves.at(0);
}
