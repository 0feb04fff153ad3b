import { bitOrder } from '../app/core/formats/programs/mvf-samples';
import {
  FileEvent,
  FileOptions,
  boardBytes,
  u16,
  u24,
  utf8,
  withDefaults,
  zeros,
} from './replay-files';

const KEY = 4321;

/** The mouse after each event, with each button as 0 or 1. */
function samplesOf(
  events: readonly FileEvent[],
): Record<'ms' | 'x' | 'y' | 'l' | 'r' | 'm', number>[] {
  let held = { l: 0, r: 0, m: 0 };
  return events.map(([ms, code, x, y]) => {
    if (code !== 'mv') held = { ...held, [code[0]]: Number(code[1] === 'c') };
    return { ms, x, y, ...held };
  });
}

/** Version 0.97 is the year 2005, and its patches are 2008 and 0, which has no titles. */
export function mvfFile(year: number, options: FileOptions = {}): number[] {
  const { board, events, marks, name, mode } = withDefaults({ mode: 1, ...options });
  const isLate = year === 2006 || year === 2007;
  const size = isLate ? 6 : 5;
  const order = bitOrder(KEY, size);
  const samples = samplesOf(events).flatMap(({ ms, x, y, l, r, m }) => {
    const bits = (value: number, width: number): number[] =>
      zeros(width).map((_, bit) => (value >> bit) & 1);
    const rest = isLate
      ? [bits(y + 32, 11), bits(x + 32, 11), bits(ms, 22)]
      : [bits(y, 9), bits(x, 9), bits((ms % 1000) / 10, 7), bits(ms / 1000, 10)];
    const bytes = zeros(size);
    [r, m, l, ...rest.flat()].forEach((bit, k) => (bytes[order[k] >> 3] |= bit << (order[k] % 8)));
    return bytes;
  });
  const titles = `\x11Minesweeper Clone\t2004-${year}`.padEnd(isLate ? 71 : 74);
  return [
    ...[...(year ? utf8(titles) : zeros(7)), 12, 25, ...u16(2007), 9, 0, 0, 1, mode],
    ...[...zeros(isLate ? 3 : 13), Number(marks), ...boardBytes(board, 1), name.length, ...name],
    ...[...u16(KEY), ...u24(events.length), ...samples],
  ];
}

/** The last event is left out, as these versions do. */
export function earlyMvfFile(version: 75 | 76 | 96, options: FileOptions = {}): number[] {
  const { board, events, marks, name } = withDefaults(options);
  const clock = (ms: number): number[] => [Math.floor(ms / 1000), (ms % 1000) / 10];
  const [endMs, , endX, endY] = events[events.length - 1];
  const samples = samplesOf([...events.slice(0, -1), [endMs, 'mv', endX, endY]]).flatMap(
    ({ ms, x, y, l, r, m }) => [...clock(ms), l + 2 * m + 4 * r, ...u16(x), ...u16(y), 0],
  );
  return [
    ...[...boardBytes(board), Number(marks), 0, ...samples, ...zeros(8), 0, ...clock(endMs)],
    ...(version > 75 ? [...name, ...utf8(' '.repeat(100 - name.length))] : []),
    ...utf8(version === 96 ? `\0${'c'.repeat(20)}\0` : '0123456789'),
  ];
}
