// A challenge's fields, as docs/formats.md lists them. Sent links hold these, so a version's
// layout never changes. Deflating the moves, as storage does, takes a slow Expert game past
// 2,000 characters; here a click costs about 24 bits however the player moves.
import { findKey, range, sumBy } from 'es-toolkit';
import { GAME_VERSION, firstPosition } from '../../engine/game';
import { MAX_SIDE, OFF_GRID, cellCount } from '../../engine/grid';
import { countMines, layoutToHex } from '../../engine/layout';
import { LOGIC_LEVELS } from '../../engine/levels';
import { Move } from '../../engine/move';
import { MODE_CODES } from '../mode-codes';
import { codeOf, hasCell, moveOf } from '../move-codec';
import { BitReader, fixed, golomb, lettersOf, widthOf } from './bits';
import { Challenge, refuse } from './challenge';

const SIDE_BITS = 7;
const ORDER_BITS = 4;
/** Opens, marks and chords take two bits. The fourth value says that more follow. */
const RARE = 3;
const rareBits = (version: number): number => (version === 1 ? 3 : 4);

const VERSION_1_MODES = 3;

/** The earliest version that holds the challenge. A race is known by its link, which must not change. */
export function versionFor({ game, hadEarlierHelp }: Challenge): 1 | 2 {
  const hasSaves = game.moves.some((move) => 'wasSaved' in move);
  return hadEarlierHelp || hasSaves || MODE_CODES[game.rules.mode] >= VERSION_1_MODES ? 2 : 1;
}

export function writeBody(challenge: Challenge): string {
  const { game, name, attempt, isPractice, hadEarlierHelp = false } = challenge;
  const { rules } = game;
  const [mode, version] = [MODE_CODES[rules.mode], versionFor(challenge)];
  const nameBytes = new TextEncoder().encode(name);
  return lettersOf(
    [
      fixed(rules.rows, SIDE_BITS),
      fixed(rules.cols, SIDE_BITS),
      version === 1
        ? fixed(mode, 2)
        : golomb(mode) + Number(hadEarlierHelp) + Number(!!rules.isFixed),
      fixed(rules.logic ? LOGIC_LEVELS.indexOf(rules.logic) + 1 : 0, 2),
      Number(rules.questionMarks),
      Number(isPractice),
      golomb(attempt - 1),
      golomb(nameBytes.length),
      ...Array.from(nameBytes, (byte) => fixed(byte, 8)),
      firstPosition(game).layout?.join(''),
      writeMoves(game.moves, cellCount(rules), version),
    ].join(''),
  );
}

export function readBody(letters: string, version: number): Challenge {
  const bits = new BitReader(letters);
  const size = { rows: bits.fixed(SIDE_BITS), cols: bits.fixed(SIDE_BITS) };
  if (Object.values(size).some((side) => side < 1 || side > MAX_SIDE)) refuse('damaged');
  const code = version === 1 ? bits.fixed(2) : bits.golomb();
  if (version === 1 && code >= VERSION_1_MODES) refuse('damaged');
  const mode = findKey(MODE_CODES, (each) => each === code) ?? refuse('newer');
  const help = version > 1 && bits.fixed(1) === 1 && { hadEarlierHelp: true };
  const fixedMines = version > 1 && bits.fixed(1) === 1 && { isFixed: true as const };
  const logic = [undefined, ...LOGIC_LEVELS][bits.fixed(2)];
  const [questionMarks, isPractice] = bits.list(2, () => bits.fixed(1) === 1);
  const attempt = bits.golomb() + 1;
  const name = new TextDecoder().decode(
    Uint8Array.from(bits.list(bits.golomb(), () => bits.fixed(8))),
  );
  const layout = Uint8Array.from(bits.list(cellCount(size), () => bits.fixed(1)));
  const moves = readMoves(bits, layout.length, version);
  const rules = {
    ...size,
    mines: countMines(layout),
    mode,
    ...(logic && { logic }),
    ...fixedMines,
    questionMarks,
  };
  const game = { id: 'challenge', rules, layout: layoutToHex(layout), moves };
  return { game: { version: GAME_VERSION, ...game }, name, attempt, isPractice, ...help };
}

function writeMoves(moves: readonly Move[], cells: number, version: number): string {
  const gaps = moves.map(({ at }, index) => at - (moves[index - 1]?.at ?? 0));
  const costs = range(2 ** ORDER_BITS).map((order) =>
    sumBy(gaps, (gap) => golomb(gap, order).length),
  );
  const order = costs.indexOf(Math.min(...costs));
  const written = moves.map((move, index) => {
    const code = codeOf(move);
    const kind =
      code < RARE ? fixed(code, 2) : fixed(RARE, 2) + fixed(code - RARE, rareBits(version));
    const cell = 'cell' in move ? fixed(move.cell - OFF_GRID, widthOf(cells)) : '';
    return kind + cell + golomb(gaps[index], order);
  });
  return golomb(moves.length) + fixed(order, ORDER_BITS) + written.join('');
}

function readMoves(bits: BitReader, cells: number, version: number): Move[] {
  const [count, order] = [bits.golomb(), bits.fixed(ORDER_BITS)];
  let at = 0;
  return bits.list(count, () => {
    const kind = bits.fixed(2);
    const code = kind < RARE ? kind : RARE + bits.fixed(rareBits(version));
    const cell = hasCell(code) ? bits.fixed(widthOf(cells)) + OFF_GRID : OFF_GRID;
    at += bits.golomb(order);
    if (cell >= cells || !Number.isSafeInteger(at)) refuse('damaged');
    return moveOf(at, code, cell) ?? refuse('damaged');
  });
}
