import { apply } from '../../engine/apply';
import { FLAG, isOpen } from '../../engine/cell';
import { neighbourTable } from '../../engine/grid';
import { minesAround } from '../../engine/layout';
import { CellMove } from '../../engine/move';
import { Position } from '../../engine/position';
import { KnownPosition } from './click-model';

/** The clicks that win with chords on these cells, a chain at a time, as the engine plays them. */
export function playChords(start: KnownPosition, chords: readonly number[]): CellMove[] {
  const { layout } = start;
  const table = neighbourTable(start);
  const moves: CellMove[] = [];
  const isChord = new Set(chords);
  const ready = chords.filter((cell) => isOpen(start.cells[cell])).reverse();
  let position: Position = start;

  const isClosed = (cell: number): boolean => !layout[cell] && !isOpen(position.cells[cell]);
  const isClosedZero = (cell: number): boolean =>
    isClosed(cell) && !minesAround(layout, table, cell);
  const click = (kind: CellMove['kind'], cell: number): void => {
    moves.push({ kind, cell });
    position = apply(position, { kind, cell });
    if (position.outcome.kind !== 'opened') return;
    ready.push(...position.outcome.opened.filter((near) => isChord.has(near)).reverse());
  };
  const followChain = (): void => {
    for (let cell = ready.pop(); cell !== undefined; cell = ready.pop()) {
      if (!table[cell].some(isClosed)) continue;
      for (const near of table[cell]) {
        while (layout[near] && position.cells[near] !== FLAG) click('mark', near);
      }
      click('chord', cell);
    }
  };

  const everyCell = [...layout.keys()];
  for (const cell of everyCell) {
    if (!layout[cell] && start.cells[cell] === FLAG) click('mark', cell);
  }
  followChain();
  for (const cell of [...everyCell.filter(isClosedZero), ...chords, ...everyCell]) {
    if (!isClosed(cell)) continue;
    click('open', cell);
    followChain();
  }
  return moves;
}
