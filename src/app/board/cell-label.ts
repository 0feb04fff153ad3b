import { CELL_STATES, CellCode } from '../core/engine/cell';
import { cellCount, colOf, rowOf } from '../core/engine/grid';
import { Translate } from '../i18n/scopes';
import { BoardScene, CellNote } from './cell-view';
import { DrawnSize, turnPoint } from './turn';

export function stateName(t: Translate, code: CellCode): string {
  return code >= 1 && code <= 8 ? String(code) : t(`cell.${CELL_STATES[code] as NamedState}`);
}

type NamedState = Exclude<(typeof CELL_STATES)[number], `${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8}`>;

/** A cell's place as the screen shows it. */
export function cellName(t: Translate, size: DrawnSize, cell: number): string {
  const [col, row] = turnPoint(size.turned, colOf(size, cell) + 1, rowOf(size, cell) + 1);
  return t('cell.name', { row, col });
}

/** Names cells, state first. The words are looked up once, since a cascade names hundreds. */
export function cellLabeller(t: Translate, size: DrawnSize): BoardScene['labelOf'] {
  const gap = t('gap.list');
  const states = CELL_STATES.map((_, code) => stateName(t, code) + gap);
  const places = Array.from({ length: cellCount(size) }, (_, cell) => cellName(t, size, cell));
  return (cell, code, note) =>
    states[code] + (note ? [places[cell], ...noteWords(t, note)].join(gap) : places[cell]);
}

function noteWords(t: Translate, { highlight, odds, start }: CellNote): string[] {
  return [
    ...(start ? [t('note.start')] : []),
    ...(odds === undefined ? [] : [t('note.odds', { percent: odds })]),
    ...(highlight ? [t(`note.${highlight}`)] : []),
  ];
}
