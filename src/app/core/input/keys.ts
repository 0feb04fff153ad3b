import { Size, cellAt, colOf, rowOf } from '../engine/grid';

/** The parts of a keyboard event that matter here. */
export interface KeyPress {
  /** Absent from the `keydown` that Chrome sends as it autofills a field. */
  readonly key?: string;
  readonly code?: string;
  readonly keyCode?: number;
  readonly isComposing?: boolean;
  readonly shiftKey?: boolean;
  readonly ctrlKey?: boolean;
  readonly metaKey?: boolean;
  readonly altKey?: boolean;
}

export type ReadCommand = 'around' | 'row' | 'status';
export type JumpCommand = 'next-number' | 'previous-number' | 'next-covered' | 'previous-covered';
type GameCommand = 'activate' | 'mark' | 'pause' | 'hint' | 'odds' | 'keys';
export type Command = ReadCommand | JumpCommand | GameCommand;

const COMMANDS = new Map<string, readonly [plain: Command, shifted?: Command]>([
  [' ', ['activate']],
  ['enter', ['activate']],
  ['f', ['mark']],
  ['p', ['pause']],
  ['n', ['next-number', 'previous-number']],
  ['c', ['next-covered', 'previous-covered']],
  ['a', ['around']],
  ['r', ['row']],
  ['s', ['status']],
  ['h', ['hint']],
  ['o', ['odds']],
  ['?', ['keys']],
  ['？', ['keys']],
]);

const PAGE_ROWS = 5;

/** How far each key moves, in rows and columns. The edge of the board stops it. */
const STRIDES = new Map<string, readonly [down: number, right: number]>([
  ['ArrowUp', [-1, 0]],
  ['ArrowDown', [1, 0]],
  ['ArrowLeft', [0, -1]],
  ['ArrowRight', [0, 1]],
  ['Home', [0, -Infinity]],
  ['End', [0, Infinity]],
  ['PageUp', [-PAGE_ROWS, 0]],
  ['PageDown', [PAGE_ROWS, 0]],
  ['Ctrl+Home', [-Infinity, -Infinity]],
  ['Ctrl+End', [Infinity, Infinity]],
]);

/** Safari ends a composition before its last key, which then only has the key code 229. */
export function isComposing(press: KeyPress): boolean {
  return press.isComposing === true || press.keyCode === 229;
}

export function commandFor(press: KeyPress): Command | undefined {
  if (isComposing(press) || press.ctrlKey || press.metaKey || press.altKey) return undefined;
  const [plain, shifted] = COMMANDS.get(letterOf(press)) ?? [];
  return press.shiftKey ? (shifted ?? plain) : plain;
}

/** Where a key of the ARIA grid pattern takes the cursor. */
export function cursorAfter(size: Size, cursor: number, press: KeyPress): number | undefined {
  if (isComposing(press) || press.altKey || press.metaKey) return undefined;
  const stride = STRIDES.get(`${press.ctrlKey ? 'Ctrl+' : ''}${press.key}`);
  if (!stride) return undefined;
  const within = (value: number, count: number): number => Math.max(0, Math.min(count - 1, value));
  const row = within(rowOf(size, cursor) + stride[0], size.rows);
  return cellAt(size, row, within(colOf(size, cursor) + stride[1], size.cols));
}

/** On a layout without Latin letters, the key's place stands for its letter. */
function letterOf({ key = '', code }: KeyPress): string {
  const isOtherScript = /^\p{L}$/u.test(key) && !/[a-z]/i.test(key);
  return (isOtherScript && code?.startsWith('Key') ? code.slice(3) : key).toLowerCase();
}
