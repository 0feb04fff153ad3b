import { stringify } from 'csv-stringify/browser/esm/sync';

export type CsvCell = string | number;

/** Where a spreadsheet would start a formula. Some split a line at semicolons and tabs too. */
const FORMULA_START = /(?<=^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g;
/** What a spreadsheet would turn into a number, a date or a truth value, such as 007 or 1/2. */
const LIKE_A_VALUE = /^\s*([$€£¥(.]?\d[\d\s.,:/%e)+-]*|true|false)\s*$/i;

/** Text that a player typed, marked with an apostrophe where it would not stay text. */
export function asText(text: string): string {
  return LIKE_A_VALUE.test(text) ? `'${text}` : text.replace(FORMULA_START, "'");
}

/** Returns the rows as RFC 4180 has them, also quoting what some spreadsheets split at. */
export function toCsv(rows: CsvCell[][]): string {
  return stringify(rows, { record_delimiter: 'windows', quoted_match: /[;\t\r\n]/ });
}
