import { apply } from '../app/core/engine/apply';
import { GAME_VERSION, Game, Rules, firstPosition } from '../app/core/engine/game';
import { Size, cellAt } from '../app/core/engine/grid';
import { countMines, layoutFromRows, layoutToHex } from '../app/core/engine/layout';
import { CellMove } from '../app/core/engine/move';
import { Position } from '../app/core/engine/position';

/** Opening (2, 2) opens 21 cells and leaves (4, 1). Rows and columns count from 0. */
export const BOARD_F = ['*....', '.....', '.....', '.....', '*.*..'];

/** A move on whichever board it is played. */
export type DrawnMove = (size: Size) => CellMove;

const drawn =
  (kind: CellMove['kind']) =>
  (row: number, col: number): DrawnMove =>
  (size) => ({ kind, cell: cellAt(size, row, col) });

export const open = drawn('open');
export const mark = drawn('mark');
export const chord = drawn('chord');

/** A game on a board drawn with `*` for a mine, its moves a second apart. */
export function gameOf(drawing: readonly string[], ...moves: DrawnMove[]): Game {
  const layout = layoutFromRows(drawing);
  const rules: Rules = {
    rows: drawing.length,
    cols: drawing[0].length,
    mines: countMines(layout),
    mode: 'classic',
    questionMarks: true,
  };
  return {
    version: GAME_VERSION,
    id: 'drawn',
    rules,
    layout: layoutToHex(layout),
    moves: moves.map((move, index) => ({ ...move(rules), at: index * 1000 })),
  };
}

export function play(drawing: readonly string[], ...moves: DrawnMove[]): Position {
  const game = gameOf(drawing, ...moves);
  return game.moves.reduce(apply, firstPosition(game));
}

/** `.` covered, `F` flag, `?` question, `*` mine, `X` exploded, `W` wrong flag. */
export function picture({ rows, cols, cells }: Size & { readonly cells: Uint8Array }): string[] {
  const text = Array.from(cells, (code) => '012345678.F?*XW'[code]).join('');
  return Array.from({ length: rows }, (_, row) => text.slice(row * cols, (row + 1) * cols));
}
