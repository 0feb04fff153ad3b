import { median } from 'es-toolkit';
import { GameSummary } from '../../../core/records/schema';

/** One point of a chart: a run of wins that followed each other. */
export interface Run {
  /** When its first and last games ended. */
  readonly from: number;
  readonly to: number;
  readonly count: number;
  readonly median: number;
  readonly lowest: number;
  readonly highest: number;
}

/** Cuts wins that are newest first into at most `maxRuns` near-equal runs, oldest first. */
export function trendOf(
  wins: readonly GameSummary[],
  measure: (win: GameSummary) => number,
  maxRuns: number,
): Run[] {
  const oldestFirst = [...wins].reverse();
  const length = Math.min(maxRuns, wins.length);
  const edge = (index: number): number => Math.floor((index * wins.length) / length);
  return Array.from({ length }, (_, index) => {
    const run = oldestFirst.slice(edge(index), edge(index + 1));
    const values = run.map(measure).sort((a, b) => a - b);
    const last = run.length - 1;
    return {
      from: run[0].endedAt,
      to: run[last].endedAt,
      count: run.length,
      median: median(values),
      lowest: values[0],
      highest: values[last],
    };
  });
}
