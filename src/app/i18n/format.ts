import { clamp } from 'es-toolkit/math/clamp';

/** The timer's reading. Times are cut and never rounded, so every display of one agrees. */
export const wholeSeconds = (ms: number): number => Math.floor(ms / 1000);

/** A game's time in seconds, to the millisecond that it was measured in. */
export const formatSeconds = (ms: number): string => (ms / 1000).toFixed(3);

/** A chance in whole percent. Only a certainty reads 0 or 100. */
export function wholePercent(chance: number): number {
  const percent = Math.round(chance * 100);
  return chance === 0 || chance === 1 ? percent : clamp(percent, 1, 99);
}
