import { Range } from './levels';

/** Folds what people really type: full-width forms, stray spaces and letter case. */
export function normalizeTyped(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/[\s\u200b]/g, '')
    .toLowerCase();
}

/** The whole number that `text` spells, if it lies in `range`. */
export function readWholeNumber(text: string, { min, max }: Range): number | undefined {
  const digits = normalizeTyped(text);
  const value = /^\+?\d+$/.test(digits) ? Number(digits) : NaN;
  return value >= min && value <= max ? value : undefined;
}
