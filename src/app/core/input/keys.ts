import { clamp } from 'es-toolkit/math/clamp';
import { OFF_GRID, Size, cellAt, colOf, rowOf } from '../engine/grid';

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

/** Every key of the app, by where it acts. The lists of keys that players see come from here. */
const KEYS = {
  /** The ARIA grid pattern, on any board or list. */
  grid: {
    left: ['←'],
    up: ['↑'],
    right: ['→'],
    down: ['↓'],
    home: ['Home'],
    end: ['End'],
    first: ['Ctrl+Home'],
    last: ['Ctrl+End'],
    'page-up': ['PageUp'],
    'page-down': ['PageDown'],
  },
  /** The number pad, by place, with Num Lock on or off. */
  pad: {
    'up-left': ['Numpad7'],
    up: ['Numpad8'],
    'up-right': ['Numpad9'],
    left: ['Numpad4'],
    right: ['Numpad6'],
    'down-left': ['Numpad1'],
    down: ['Numpad2'],
    'down-right': ['Numpad3'],
  },
  /** While a board that plays has the focus. */
  board: {
    activate: ['Space', 'Enter'],
    mark: ['F'],
    pause: ['P'],
    'next-task': ['J'],
    'previous-task': ['Shift+J'],
    'next-number': ['N'],
    'previous-number': ['Shift+N'],
    'next-covered': ['C'],
    'previous-covered': ['Shift+C'],
    overlaps: ['V'],
    around: ['A'],
    row: ['R'],
    status: ['S'],
    hint: ['H'],
    'hint-back': ['Shift+H'],
    why: ['W'],
    odds: ['O'],
    keys: ['?'],
  },
  /** Anywhere on a game's page. */
  game: {
    restart: ['F2'],
    'left-restart': ['Q'],
    undo: ['Ctrl+Z', 'Meta+Z'],
    beginner: ['1'],
    intermediate: ['2'],
    expert: ['3'],
  },
  /** While a hint is shown. */
  hint: { dismiss: ['Escape'] },
  replay: {
    toggle: ['Space', 'P'],
    back: ['←', ','],
    forward: ['→', '.'],
    start: ['Home'],
    end: ['End'],
    'next-notable': ['N'],
    'previous-notable': ['Shift+N'],
    'next-waste': ['W'],
    'previous-waste': ['Shift+W'],
    slower: ['-'],
    faster: ['+', '='],
  },
  /** While the analysis board has the focus. */
  editor: {
    ...{ 0: ['0'], 1: ['1'], 2: ['2'], 3: ['3'], 4: ['4'], 5: ['5'], 6: ['6'], 7: ['7'], 8: ['8'] },
    flag: ['F'],
    cover: ['.', 'Delete', 'Backspace'],
    apply: ['Space', 'Enter'],
    why: ['W'],
    'why-back': ['Shift+W'],
    dismiss: ['Escape'],
  },
  analysis: { undo: ['Ctrl+Z', 'Meta+Z'], redo: ['Ctrl+Y', 'Ctrl+Shift+Z', 'Meta+Shift+Z'] },
  history: { undo: ['Ctrl+Z', 'Meta+Z'], delete: ['Delete'] },
};

export type KeyScope = keyof typeof KEYS;
export type Command<Scope extends KeyScope> = keyof (typeof KEYS)[Scope];
export type JumpCommand = Extract<Command<'board'>, `${'next' | 'previous'}-${string}`>;

export const JUMP_COMMANDS = Object.keys(KEYS.board).filter((name): name is JumpCommand =>
  /^(next|previous)-/.test(name),
);

const NAME_OF_KEY: Readonly<Record<string, string>> = {
  ' ': 'Space',
  ArrowLeft: '←',
  ArrowUp: '↑',
  ArrowRight: '→',
  ArrowDown: '↓',
};
const NAME_OF_PLACE: Readonly<Record<string, string>> = {
  Comma: ',',
  Period: '.',
  Minus: '-',
  Equal: '=',
};

/** Safari ends a composition before its last key, which then only has the key code 229. */
export function isComposing(press: KeyPress): boolean {
  return press.isComposing === true || press.keyCode === 229;
}

export function keysOf<Scope extends KeyScope>(
  scope: Scope,
  ...commands: Command<Scope>[]
): string[] {
  return commands.flatMap((command) => KEYS[scope][command] as string[]);
}

export function commandFor<Scope extends KeyScope>(
  scope: Scope,
  press: KeyPress,
): Command<Scope> | undefined {
  if (isComposing(press) || press.altKey) return undefined;
  const commands = Object.keys(KEYS[scope]) as Command<Scope>[];
  const find = (name: string): Command<Scope> | undefined =>
    commands.find((command) => keysOf(scope, command).includes(name));
  const modifiers = (press.ctrlKey ? 'Ctrl+' : '') + (press.metaKey ? 'Meta+' : '');
  const shifted = (name: string): Command<Scope> | undefined =>
    // Shift may only be what it takes to type the sign.
    find(`${modifiers}Shift+${name}`) ?? (modifiers ? undefined : find(name));
  return namesOf(press)
    .map((name) => (press.shiftKey ? shifted(name) : find(modifiers + name)))
    .find((command) => command !== undefined);
}

/** What the key types and then, unless that is a Latin letter, what its place types in English. */
export function namesOf({ key = '', code = '', shiftKey }: KeyPress): string[] {
  const typed = key.normalize('NFKC');
  if (/^[a-z]$/i.test(typed)) return [typed.toUpperCase()];
  const name = NAME_OF_KEY[typed] ?? typed;
  // Keys such as Home have one name everywhere, and may have been moved on purpose.
  if (/^[A-Z]\w+$/.test(typed) && typed !== 'Dead') return [name];
  const place = code === 'Slash' && shiftKey ? '?' : NAME_OF_PLACE[code];
  return [name, place ?? code.replace(/^(Key|Digit)/, '')];
}

const PAGE_ROWS = 5;

/** How far each key moves, in rows and columns. The edge of the board stops it. */
const STRIDES: Record<Command<'grid'> | Command<'pad'>, readonly [down: number, right: number]> = {
  left: [0, -1],
  up: [-1, 0],
  right: [0, 1],
  down: [1, 0],
  'up-left': [-1, -1],
  'up-right': [-1, 1],
  'down-left': [1, -1],
  'down-right': [1, 1],
  home: [0, -Infinity],
  end: [0, Infinity],
  first: [-Infinity, -Infinity],
  last: [Infinity, Infinity],
  'page-up': [-PAGE_ROWS, 0],
  'page-down': [PAGE_ROWS, 0],
};

/** Where a key of the ARIA grid pattern, or of the number pad, takes the cursor. */
export function cursorAfter(
  size: Size,
  cursor: number,
  press: KeyPress,
  withPad = true,
): number | undefined {
  const onPad = withPad ? commandFor('pad', { ...press, key: press.code }) : undefined;
  const command = onPad ?? commandFor('grid', press);
  if (!command) return undefined;
  const [down, right] = STRIDES[command];
  // A diagonal that slid along the edge would lose a player who counts their steps.
  if (onPad && cellAt(size, rowOf(size, cursor) + down, colOf(size, cursor) + right) === OFF_GRID) {
    return cursor;
  }
  const row = clamp(rowOf(size, cursor) + down, 0, size.rows - 1);
  return cellAt(size, row, clamp(colOf(size, cursor) + right, 0, size.cols - 1));
}
