/** The blocks of the right-to-left scripts, and the mark that acts as one of their letters. */
export const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A closed isolate, as `isolate` makes, or else a control that could reach past its text. */
const CONTROL = /(\u2068[^\u2029-\u202e\u2066-\u2069]*\u2069)|[\u2029-\u202e\u2066-\u2069]/g;

/** Text from outside, made so that it can't reorder the words around it. */
export function isolate(text: string): string {
  const plain = text.replace(CONTROL, '$1');
  return RIGHT_TO_LEFT.test(plain) ? `\u2068${plain}\u2069` : plain;
}
