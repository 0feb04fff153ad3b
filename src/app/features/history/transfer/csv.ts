export type CsvCell = string | number;

/** Without it, Excel reads the file in the computer's code page and garbles Chinese. */
export const CSV_BOM = '\ufeff';

/** Where a spreadsheet would start a formula. Some split a line at semicolons and tabs too. */
const FORMULA_START = /(?<=^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g;
/** What a spreadsheet would turn into a number, a date or a truth value, such as 007 or 1/2. */
const LIKE_A_VALUE = /^\s*([$€£¥(.]?\d[\d\s.,:/%e)+-]*|true|false)\s*$/i;

/** Text that a player typed, marked with an apostrophe where it would not stay text. */
export function asText(text: string): string {
  return LIKE_A_VALUE.test(text) ? `'${text}` : text.replace(FORMULA_START, "'");
}

/** A line as RFC 4180 has it. */
export function csvLine(cells: readonly CsvCell[]): string {
  const quoted = (text: string): string =>
    /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  return `${cells.map((cell) => quoted(String(cell))).join(',')}\r\n`;
}
