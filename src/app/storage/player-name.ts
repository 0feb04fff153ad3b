export const MAX_NAME_LENGTH = 32;

/** Characters as a reader counts them, so that 𠮷 or an accented letter is one. */
function characters(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

const withoutControls = (text: string): string => text.replace(/\p{Cc}/gu, ' ').trim();

export function nameLength(typed: string): number {
  return characters(withoutControls(typed)).length;
}

/** The name as typed, on one line and within the limit. */
export function cleanName(typed: string): string {
  return characters(withoutControls(typed)).slice(0, MAX_NAME_LENGTH).join('');
}
