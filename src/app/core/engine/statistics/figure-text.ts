import type { Figures } from './figures';
import { bbbvPerSecond } from './statistics';

export const NO_VALUE = '–';

const fixed = (value: number | null, digits: number): string => value?.toFixed(digits) ?? NO_VALUE;
const seconds = (ms: number | null): string => fixed(ms === null ? null : ms / 1000, 3);

const TEXTS = {
  time: ({ timeMs }) => seconds(timeMs),
  estimate: ({ estimatedMs }) => seconds(estimatedMs),
  bbbv: ({ bbbv, solvedBbbv }) => (solvedBbbv === bbbv ? bbbv : `${solvedBbbv}/${bbbv}`),
  speed: (figures) => bbbvPerSecond(figures).toFixed(2),
  zini: ({ zini }) => zini,
  left: ({ left }) => left,
  right: ({ right }) => right,
  chords: ({ chords }) => chords,
  wasted: ({ wastedClicks }) => wastedClicks,
  ioe: ({ ioe }) => (ioe === null ? NO_VALUE : `${Math.round(ioe * 100)}%`),
  correctness: ({ correctness }) => fixed(correctness, 3),
  throughput: ({ throughput }) => fixed(throughput, 3),
  stnb: ({ stnb }) => fixed(stnb, 2),
  path: ({ path }) => fixed(path, 0),
  openings: ({ openings }) => openings,
  islands: ({ islands }) => islands,
} satisfies Record<string, (figures: Figures) => string | number>;

export type FigureName = keyof typeof TEXTS;

/** In the order in which they are shown. */
export const FIGURE_NAMES = Object.keys(TEXTS) as readonly FigureName[];

/** A figure as the panel, the review and the command all write it. */
export function figureText(name: FigureName, figures: Figures): string {
  return String(TEXTS[name](figures));
}
