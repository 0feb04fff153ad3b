import { layoutFromRows, layoutToHex } from '../../src/app/core/engine/layout';

/** The link to exactly this board: one string a row, with `*` for a mine. */
export function boardLink(rows: readonly string[], query = ''): string {
  const layout = layoutToHex(layoutFromRows(rows));
  return `/play/board?rows=${rows.length}&cols=${rows[0].length}&layout=${layout}${query}`;
}

const SIGNS: Readonly<Record<string, string>> = {
  covered: '.',
  flag: 'F',
  question: '?',
  mine: '*',
  exploded: 'X',
  'wrong-flag': 'W',
};

/** Draws a row of `data-state` values as one string. */
export function drawRow(states: readonly string[]): string {
  return states.map((state) => SIGNS[state] ?? state).join('');
}
