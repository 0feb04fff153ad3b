import * as v from 'valibot';
import { LEVELS, LIFTED_SIDE, LOGIC_LEVELS, Range, customMineRange } from '../core/engine/levels';
import { MODES } from '../core/variants/mode-table';
import { LANGUAGES } from '../i18n/language';

export const SETTINGS_VERSION = 1;
export const THEMES = ['system', 'light', 'dark', 'contrast'] as const;
export const SKINS = ['modern', 'classic'] as const;
export const CELL_SIZES = [16, 20, 24, 28, 32, 40, 48, 64] as const;
export const HOLD_TIMES = [150, 200, 280, 380, 500, 700, 1000] as const;
export const THUMBS = ['right', 'left'] as const;

const within = ({ min, max }: Range): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

const FIELDS = {
  language: v.picklist(['auto', ...LANGUAGES]),
  theme: v.picklist(THEMES),
  skin: v.picklist(SKINS),
  menusOnly: v.boolean(),
  cellSize: v.picklist(['auto', ...CELL_SIZES]),
  wholeWidth: v.boolean(),
  turnBoards: v.boolean(),
  thumb: v.picklist(THUMBS),
  holdMs: v.picklist(HOLD_TIMES),
  dimFinished: v.boolean(),
  overview: v.boolean(),
  anySize: v.boolean(),
  questionMarks: v.boolean(),
  clickChords: v.boolean(),
  tapChords: v.boolean(),
  markFlagsAround: v.boolean(),
  resultDialog: v.boolean(),
  resultDetails: v.boolean(),
  speedPanel: v.boolean(),
  panelFigures: v.array(v.string()),
  levelKeys: v.boolean(),
  restartKey: v.boolean(),
  pointerKeys: v.nullable(v.object({ open: v.string(), mark: v.string(), chord: v.string() })),
  sound: v.boolean(),
  speech: v.picklist(['full', 'brief']),
  readingButtons: v.boolean(),
  mode: v.picklist(MODES),
  logic: v.picklist(['any', ...LOGIC_LEVELS]),
  lastBoard: v.pipe(
    v.object({
      rows: within(LIFTED_SIDE),
      cols: within(LIFTED_SIDE),
      mines: within({ min: 1, max: Infinity }),
    }),
    v.check((board) => board.mines <= customMineRange(board).max),
  ),
  lastName: v.string(),
};

export type Settings = {
  readonly [Key in keyof typeof FIELDS]: v.InferOutput<(typeof FIELDS)[Key]>;
};

export const DEFAULT_SETTINGS: Settings = {
  language: 'auto',
  theme: 'system',
  skin: 'modern',
  menusOnly: false,
  cellSize: 'auto',
  wholeWidth: false,
  turnBoards: true,
  thumb: 'right',
  holdMs: 380,
  dimFinished: false,
  overview: true,
  anySize: false,
  questionMarks: true,
  clickChords: false,
  tapChords: true,
  markFlagsAround: false,
  resultDialog: true,
  resultDetails: false,
  speedPanel: false,
  panelFigures: ['time', 'estimate', 'bbbv', 'speed', 'left', 'right', 'chords', 'ioe', 'gap'],
  levelKeys: true,
  restartKey: false,
  pointerKeys: null,
  sound: true,
  speech: 'full',
  readingButtons: false,
  mode: 'classic',
  logic: 'any',
  lastBoard: LEVELS.beginner,
  lastName: '',
};

/** Takes each field that is valid, so that one damaged setting doesn't cost the others. */
export function readSettings(stored: unknown): { settings: Settings; intact: boolean } {
  const given = (stored ?? {}) as Record<string, unknown>;
  const present = Object.entries(FIELDS).filter(([key]) => given[key] !== undefined);
  const valid = present.filter(([key, schema]) => v.is(schema, given[key]));
  return {
    settings: {
      ...DEFAULT_SETTINGS,
      ...Object.fromEntries(valid.map(([key]) => [key, given[key]])),
    },
    intact: given['version'] === SETTINGS_VERSION && valid.length === present.length,
  };
}
