import { Range } from './levels';

/** Folds what people really type: full-width forms, stray spaces and letter case. */
export function normalizeTyped(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/[\s\u200b]/g, '')
    .toLowerCase();
}

/** Whether a space stands between digits: "1 5" is a slip or two numbers, and never 15. */
export function splitsNumber(text: string): boolean {
  return /\d\s+\d/.test(text.normalize('NFKC'));
}

/** The whole number that `text` spells, if it lies in `range`. */
export function readWholeNumber(text: string, { min, max }: Range): number | undefined {
  const digits = normalizeTyped(text);
  const value = /^\+?\d+$/.test(digits) && !splitsNumber(text) ? Number(digits) : NaN;
  return value >= min && value <= max ? value : undefined;
}
