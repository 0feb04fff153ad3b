import { Game, PointerPath } from '../game';
import { BoardSpec } from '../levels';
import { isNoFlag } from './no-flag';
import { Statistics, statisticsOf } from './statistics';
import { ziniOf } from './zini';

/** All that speed players measure, with `null` for no value. docs/statistics.md defines each. */
export interface Figures extends Statistics {
  readonly zini: number;
  readonly estimatedMs: number | null;
  readonly wastedClicks: number;
  readonly ioe: number | null;
  readonly correctness: number | null;
  readonly throughput: number | null;
  readonly stnb: number | null;
  readonly path: number | null;
  readonly noFlag: boolean;
}

/** By columns, rows and mines. The community's Beginner is 8 × 8, so ours has no STNB. */
const STNB_FACTORS: Readonly<Record<string, number | undefined>> = {
  '8x8/10': 36,
  '16x16/40': 162,
  '30x16/99': 435,
};

const ratio = (over: number, under: number): number | null => (under > 0 ? over / under : null);

/** `path` is the length of the pointer's path. */
export function measureGame(game: Game, path: number | null): Figures {
  const statistics = statisticsOf(game);
  const { timeMs, bbbv, solvedBbbv, clicks, effectiveClicks } = statistics;
  return {
    ...statistics,
    zini: ziniOf(game),
    estimatedMs: ratio(timeMs * bbbv, solvedBbbv),
    wastedClicks: clicks - effectiveClicks,
    ioe: ratio(solvedBbbv, clicks),
    correctness: ratio(effectiveClicks, clicks),
    throughput: ratio(solvedBbbv, effectiveClicks),
    stnb: stnbOf(game.rules, statistics),
    path,
    noFlag: isNoFlag(game),
  };
}

function stnbOf(
  { cols, rows, mines }: BoardSpec,
  { timeMs, bbbv, solvedBbbv }: Statistics,
): number | null {
  const factor = STNB_FACTORS[`${cols}x${rows}/${mines}`];
  if (factor === undefined) return null;
  return ratio(factor * solvedBbbv * Math.sqrt(solvedBbbv / bbbv), (timeMs / 1000) ** 1.7);
}

/** In straight lines from point to point. Returns null for a game played without a mouse. */
export function pathLength(path: PointerPath): number | null {
  if (!path.length) return null;
  let length = 0;
  for (let x = 4; x < path.length; x += 3) {
    length += Math.hypot(path[x] - path[x - 3], path[x + 1] - path[x - 2]);
  }
  return length;
}
