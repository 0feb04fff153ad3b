/** One line of the benchmark's report. */
export interface Figure {
  readonly name: string;
  readonly measured: string;
  /** What the figure is compared with, where there is something. */
  readonly baseline?: string;
  readonly target: string;
  readonly met: boolean;
}

/** The value that this share of the samples (0 to 1) do not exceed. */
export function quantile(samples: readonly number[], share: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)];
}

export const median = (samples: readonly number[]): number => quantile(samples, 0.5);

export function millisecondsOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}
