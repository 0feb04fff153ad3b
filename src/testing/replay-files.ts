// One short game, and builders that store it as each binary format would.
import { Game } from '../app/core/engine/game';
import { layoutFromRows } from '../app/core/engine/layout';
import { MOUSE_CODES, MouseCode } from '../app/core/formats/mouse-log';

/** The time, the code and the pixels from the grid's corner. */
export type FileEvent = readonly [ms: number, code: MouseCode, x: number, y: number];

/** A Beginner board of 8 × 8, the only size that every format can store. */
export const FILE_BOARD = [
  '.*......',
  '........',
  '........',
  '........',
  '........',
  '........',
  '.......*',
  '********',
];

/** Opens the big opening, flags the mine at the top, and chords the corner open. */
export const FILE_EVENTS: readonly FileEvent[] = [
  [0, 'lc', 70, 54],
  [0, 'lr', 70, 54],
  [250, 'mv', 24, 8],
  [500, 'rc', 24, 8],
  [600, 'mv', 22, 15],
  [700, 'mv', 20, 20],
  [1200, 'lc', 20, 20],
  [1340, 'lr', 20, 20],
];

export const FILE_MOVES: Game['moves'] = [
  { kind: 'open', cell: 28, at: 0 },
  { kind: 'mark', cell: 1, at: 500 },
  { kind: 'chord', cell: 9, at: 1340, afterMark: true },
];

export interface FileOptions {
  readonly board?: readonly string[];
  readonly events?: readonly FileEvent[];
  readonly marks?: boolean;
  readonly name?: readonly number[];
  readonly mode?: number;
}

export const utf8 = (text: string): number[] => [...new TextEncoder().encode(text)];
export const zeros = (count: number): number[] => Array<number>(count).fill(0);
export const u16 = (value: number): number[] => [(value >> 8) & 0xff, value & 0xff];
export const u24 = (value: number): number[] => [value >> 16, ...u16(value)];
const u32 = (value: number): number[] => [0, ...u24(value)];
const str = (text: string): number[] => [...utf8(text), 0];

export function withDefaults(options: FileOptions): Required<FileOptions> {
  const name = utf8('Player');
  return { board: FILE_BOARD, events: FILE_EVENTS, marks: false, name, mode: 0, ...options };
}

/** Each mine's column and row, from 0. */
function minesOf(board: readonly string[]): number[][] {
  return board.flatMap((text, row) =>
    [...text].flatMap((it, col) => (it === '*' ? [[col, row]] : [])),
  );
}

/** Width, height, count and mines: a whole MBF, and a part of MVF and RMV. */
export function boardBytes(board: readonly string[], from = 0): number[] {
  const mines = minesOf(board);
  return [
    board[0].length,
    board.length,
    ...u16(mines.length),
    ...mines.flat().map((it) => it + from),
  ];
}

const AVF_KINDS = { mv: 1, lc: 3, lr: 5, rc: 9, rr: 17, mc: 33, mr: 65, sc: 11 };

/** `kinds` replaces some events' usual kinds; a version before 0.47 has a shorter tail. */
export function avfFile(
  options: FileOptions & { version?: number; kinds?: Partial<typeof AVF_KINDS> } = {},
): number[] {
  const { board, events, marks, name } = withDefaults(options);
  const { version = 52, kinds } = options;
  const mines = minesOf(board);
  const size = [6, board[0].length - 1, board.length - 1, ...u16(mines.length)];
  const records = events.flatMap(([ms, code, x, y]) => {
    const [[xHigh, xLow], [yHigh, yLow], [high, low]] = [x, y, Math.floor(ms / 1000) + 1].map(u16);
    return [
      { ...AVF_KINDS, ...kinds }[code],
      xHigh,
      low,
      xLow,
      (ms % 1000) / 10,
      yHigh,
      high,
      yLow,
    ];
  });
  return [
    ...[version, 9, 9, 9, 9, ...(board === FILE_BOARD ? [3] : size)],
    ...mines.flatMap(([col, row]) => [row + 1, col + 1]),
    ...[...utf8('[7'), 4, 3, marks ? 17 : 127, 56, ...utf8('[0|1.2.2025|1.17B2T9,99]'), 9, 3, 3],
    ...[...records, 1, ...zeros(7), ...utf8('0123\rcs=\r-checksum\r-bits\r')],
    ...utf8(version < 47 ? '' : 'RealTime: 8.99\rSkin: 3.1\r'),
    ...[...name, ...utf8(`\rMinesweeper Arbiter 0.${version}. Copyright Dmitriy I. Sukhomlynov`)],
  ];
}

const numbered = (code: MouseCode): number => MOUSE_CODES.indexOf(code) + 1;

/** An EVF event may also have its code as a number. */
type EvfEvent = readonly [ms: number, code: MouseCode | number, x: number, y: number];

interface EvfOptions extends Omit<FileOptions, 'events'> {
  readonly events?: readonly EvfEvent[];
  readonly cellSize?: number;
  /** Version 4: the encoding named by a converted file. */
  readonly convertedFrom?: string;
  /** Version 4: bytes put after the first event. */
  readonly extra?: readonly number[];
}

export function evfFile(version: number, options: EvfOptions = {}): number[] {
  const { events = FILE_EVENTS, cellSize = 16, convertedFrom, extra = [], ...rest } = options;
  const { board, marks, name, mode } = withDefaults(rest);
  const layout = layoutFromRows(board);
  const bitmap = zeros(Math.ceil(layout.length / 8));
  layout.forEach((mine, cell) => (bitmap[cell >> 3] |= mine << (7 - (cell % 8))));
  const start = [
    ...[version, convertedFrom ? 0x88 : 0x80, ...(version >= 3 ? [marks ? 0x80 : 0] : [])],
    ...[board.length, board[0].length, ...u16(minesOf(board).length), cellSize, ...u16(mode), 0, 2],
  ];
  const codeOf = (code: MouseCode | number): number =>
    typeof code === 'number' ? code : numbered(code);
  if (version < 4) {
    const strings = ['', '', '17', '18', 'CN', ...(version >= 2 ? ['device'] : [])].flatMap(str);
    return [
      ...[...start, ...u24(0), ...str('元3'), ...name, 0, ...strings, ...bitmap],
      ...events.flatMap(([ms, code, x, y]) => [codeOf(code), ...u24(ms), ...u16(x), ...u16(y)]),
      ...(version === 3 ? [255] : zeros(33)),
    ];
  }
  const differences = events.flatMap(([ms, code, x, y], index) => {
    const [lastMs, , lastX, lastY] = events[index - 1] ?? [0, 0, 0, 0];
    const step =
      ms - lastMs > 255 ? [255, ...u16(ms - lastMs), codeOf(code), 0] : [codeOf(code), ms - lastMs];
    return [...step, ...u16(x - lastX), ...u16(y - lastY), ...(index ? [] : extra)];
  });
  return [
    ...[...start, ...u32(0), ...utf8('CN'), ...zeros(16), ...str('元3')],
    ...(convertedFrom ? [...str('converter'), ...str(convertedFrom)] : []),
    ...[...name, 0, 0, 0, ...u16(2), 7, 0, ...bitmap, ...u16(1), ...str('metric')],
    ...[...differences, 0, ...u16(4), 1, 2, 3, 4],
  ];
}

/** Metasweeper's set of named EVF files, each with a checksum of two bytes. */
export function evfsFile(files: Readonly<Record<string, readonly number[]>>): number[] {
  const entries = Object.entries(files).map(([name, bytes]) => [
    ...str(name),
    ...u32(bytes.length),
    ...bytes,
    7,
    7,
  ]);
  return [0, ...u16(2), ...entries.flat()];
}

/** The same win, `steps` hundredths slower, and so another game. */
export const slowerEvents = (steps: number): FileEvent[] =>
  FILE_EVENTS.map(([ms, ...rest]) => [ms && ms + 10 * steps, ...rest]);

/** `flags` are column and row pairs. The first event is left out, as Viennasweeper does. */
export function rmvFile(
  version: number,
  options: FileOptions & { cellSize?: number; flags?: number[] } = {},
): number[] {
  const { board, events, marks, name, mode } = withDefaults(options);
  const { cellSize = 16, flags } = options;
  const isOld = version === 1;
  const records = events.slice(1).flatMap(([ms, code, x, y], index) => {
    const [lastMs, , lastX, lastY] = events[index];
    const isSmall = ms - lastMs < 256 && Math.abs(x - lastX) < 8 && Math.abs(y - lastY) < 8;
    if (!isOld && code === 'mv' && isSmall) {
      return [28, ms - lastMs, ((x - lastX) & 15) * 16 + ((y - lastY) & 15)];
    }
    const place = [...u16(isOld ? x + 12 : x), ...u16(isOld ? y + 56 : y)];
    return [numbered(code), ...u24(ms), 0, ...place, 18, 0, 0];
  });
  const sections = [
    ...(isOld ? [utf8('\n3BV:2#\n')] : []),
    utf8('Vienna Minesweeper Copyright (C) 2008'),
    [...u16(1), name.length, ...name],
    [...u32(0), ...boardBytes(board)],
    flags ? [...u16(flags.length / 2), ...flags] : [],
    [Number(marks), 0, mode, 0, ...(isOld ? [] : [2, 0, cellSize])],
    ...(isOld ? [] : [u16(0)]),
  ];
  const video = [...(isOld ? zeros(5) : []), ...records, 16, ...u24(0)];
  return [
    ...[...utf8('*rmv'), ...u16(version), ...zeros(isOld ? 4 : 6)],
    ...[...sections.flatMap((it) => u16(it.length)), ...u32(video.length), ...u16(2)],
    ...[...sections.flat(), ...video, 7, 7],
  ];
}

export function rawvfText({ board = FILE_BOARD, events = FILE_EVENTS }: FileOptions = {}): string {
  return [
    'RawVF_Version: Rev6',
    'Player: Player',
    `Width: ${board[0].length}`,
    `Height: ${board.length}`,
    `Mines: ${minesOf(board).length}`,
    'Marks: Off',
    'Board:',
    ...board.map((row) => row.replaceAll('.', '0')),
    'Events:',
    ...events.map(([ms, code, x, y]) => `${(ms / 1000).toFixed(3)} ${code} (${x} ${y})`),
    '',
  ].join('\n');
}
