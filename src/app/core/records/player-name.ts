// Not `Intl.Segmenter`, which Firefox lacks before version 125.
import { countGraphemes, splitGraphemes } from 'unicode-segmenter/grapheme';

export const MAX_NAME_LENGTH = 32;
/** Longer than any real letter or emoji. Without it, a pile of accents would count as one. */
const MAX_CODE_POINTS = 16;

const withoutControls = (text: string): string =>
  text.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, ' ').trim();

/** In characters as a reader counts them, so that 𠮷 or an accented letter is one. */
export function nameLength(typed: string): number {
  return countGraphemes(withoutControls(typed));
}

/** The name as typed, on one line and within the limit. */
export function cleanName(typed: string): string {
  const kept: string[] = [];
  for (const character of splitGraphemes(withoutControls(typed))) {
    const codePoints = Array.from(character.slice(0, 2 * MAX_CODE_POINTS));
    if (kept.push(codePoints.slice(0, MAX_CODE_POINTS).join('')) === MAX_NAME_LENGTH) break;
  }
  return kept.join('').trimEnd();
}
