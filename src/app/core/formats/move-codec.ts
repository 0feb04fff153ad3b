// Moves and pointer paths as compact bytes. Stored games hold these, so the layout never changes.
import { sumBy } from 'es-toolkit/math/sumBy';
import { deflateSync, inflateSync } from 'fflate';
import { decodeUint8Array, encodeUint8Array, encodingLength } from 'uint8-varint';
import { PointerPath } from '../engine/game';
import { Move } from '../engine/move';

/** A move's code is its place here. */
const SHAPES = [
  { kind: 'open' },
  { kind: 'mark' },
  { kind: 'chord' },
  { kind: 'open', afterMark: true },
  { kind: 'mark', afterMark: true },
  { kind: 'chord', afterMark: true },
  { kind: 'pause' },
  { kind: 'hint' },
  { kind: 'question-marks', on: false },
  { kind: 'question-marks', on: true },
  { kind: 'open', wasSaved: true },
  { kind: 'chord', wasSaved: true },
  { kind: 'chord', afterMark: true, wasSaved: true },
] as const;

export const hasCell = (code: number): boolean => code < 6 || code > 9;

export function codeOf(move: Move): number {
  if ('on' in move) return move.on ? 9 : 8;
  const code = SHAPES.findIndex(({ kind }) => kind === move.kind);
  if (!('cell' in move)) return code;
  if (move.wasSaved) return move.kind === 'open' ? 10 : move.afterMark ? 12 : 11;
  return move.afterMark ? code + 3 : code;
}

/** Returns undefined for a code that no move has. */
export function moveOf(at: number, code: number, cell: number): Move | undefined {
  return SHAPES[code] && ({ ...SHAPES[code], ...(hasCell(code) && { cell }), at } as Move);
}

export function encodeMoves(moves: readonly Move[]): Uint8Array {
  return encodeTriples(
    moves.flatMap((move) => [move.at, codeOf(move), 'cell' in move ? move.cell : 0]),
  );
}

/** Returns undefined for damaged bytes. Whether the moves fit a board is the caller's to check. */
export function decodeMoves(bytes: Uint8Array): Move[] | undefined {
  const numbers = decodeTriples(bytes);
  if (!numbers) return undefined;
  const moves: Move[] = [];
  for (let index = 0; index < numbers.length; index += 3) {
    const [at, code, cell] = numbers.slice(index, index + 3);
    const move = moveOf(at, code, cell);
    if (!move) return undefined;
    moves.push(move);
  }
  return moves;
}

export function encodePath(path: PointerPath): Uint8Array {
  return encodeTriples(path);
}

/** Returns undefined for damaged bytes. */
export function decodePath(bytes: Uint8Array): number[] | undefined {
  return decodeTriples(bytes);
}

/** Each second of play saves fewer than this, which would take longer to pack than to store. */
const MIN_BYTES_TO_PACK = 200;

/** The count, then each column's steps as zigzag varints. Like steps side by side deflate best. */
function encodeTriples(numbers: readonly number[]): Uint8Array {
  const values = [numbers.length / 3];
  for (let column = 0; column < 3; column++) {
    for (let index = column; index < numbers.length; index += 3) {
      const step = numbers[index] - (index < 3 ? 0 : numbers[index - 3]);
      values.push(step < 0 ? -2 * step - 1 : 2 * step);
    }
  }
  const bytes = new Uint8Array(sumBy(values, encodingLength));
  let offset = 0;
  for (const value of values) {
    encodeUint8Array(value, bytes, offset);
    offset += encodingLength(value);
  }
  const level = bytes.length < MIN_BYTES_TO_PACK ? 0 : 6;
  // A copy, because storage keeps the whole buffer behind a view.
  return deflateSync(bytes, { level }).slice();
}

function decodeTriples(bytes: Uint8Array): number[] | undefined {
  try {
    const varints = inflateSync(bytes);
    let offset = 0;
    const next = (): number => {
      const value = decodeUint8Array(varints, offset);
      offset += encodingLength(value);
      return value;
    };
    const length = next() * 3;
    if (length > varints.length) return undefined;
    const numbers = new Array<number>(length).fill(0);
    for (let column = 0; column < 3; column++) {
      for (let index = column; index < length; index += 3) {
        const value = next();
        numbers[index] =
          (value % 2 ? -(value + 1) / 2 : value / 2) + (index < 3 ? 0 : numbers[index - 3]);
      }
    }
    return offset === varints.length ? numbers : undefined;
  } catch {
    return undefined;
  }
}
