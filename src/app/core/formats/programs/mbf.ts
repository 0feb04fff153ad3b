import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { Game, firstPosition } from '../../engine/game';
import { colOf, rowOf } from '../../engine/grid';
import { attempt } from '../../result';
import { COL_ROW, readMines, readSpec } from '../board';
import { ByteReader } from '../bytes';
import { BadFile } from '../error';
import { MouseLog } from '../mouse-log';

const HEADER_SIZE = 4;
/** Room for the largest board with every byte written as ` 0x00,` in UTF-16. */
const MAX_HEX_SIZE = 2 ** 18;

/** MBF has no signature, so the length must be exact and every mine on the board. */
export function isMbf(file: Uint8Array): boolean {
  const bytes = unhexed(file);
  if (bytes.length < HEADER_SIZE) return false;
  const { rows, cols, mines } = readSpec(new ByteReader(bytes));
  return (
    rows * cols > 0 &&
    bytes.length === HEADER_SIZE + 2 * mines &&
    bytes.subarray(HEADER_SIZE).every((value, index) => value < (index % 2 ? rows : cols))
  );
}

/** Whether the file is sound as far as it goes, which is at least one mine. */
export function startsLikeMbf(file: Uint8Array): boolean {
  const read = attempt(BadFile, () => readMbf(file));
  return (
    unhexed(file).length >= HEADER_SIZE + 2 && 'error' in read && read.error.cause === 'cut-short'
  );
}

export function readMbf(file: Uint8Array): MouseLog {
  const reader = new ByteReader(unhexed(file));
  return { board: readMines(reader, readSpec(reader), COL_ROW), questionMarks: false, events: [] };
}

/** The game's board, which it has once its mines are laid. */
export function writeMbf(game: Game): Uint8Array<ArrayBuffer> {
  const { layout, rows, cols, mines } = firstPosition(game);
  if (!layout) throw new Error('The mines must be laid before a board is saved.');
  const bytes = [cols, rows, mines >> 8, mines & 0xff];
  layout.forEach((mine, cell) => {
    if (mine) bytes.push(colOf(game.rules, cell), rowOf(game.rules, cell));
  });
  return Uint8Array.from(bytes);
}

/** The bytes that a file of hex text spells; any other file as it is. */
function unhexed(file: Uint8Array): Uint8Array {
  if (file.length > MAX_HEX_SIZE) return file;
  const digits = legacyHookDecode(file).replace(/0x|[\s,]/gi, '');
  if (!/^[\da-f]+$/i.test(digits)) return file;
  return Uint8Array.from(digits.match(/../g) ?? [], (pair) => parseInt(pair, 16));
}
