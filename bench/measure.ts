/** One line of the benchmark's report. */
export interface Figure {
  readonly name: string;
  readonly measured: string;
  /** What the figure is compared with, where there is something. */
  readonly baseline?: string;
  readonly target: string;
  readonly met: boolean;
}

export function millisecondsOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Two times from one run. */
export function ratioFigure(
  name: string,
  ms: number,
  baselineMs: number,
  baseline: string,
  limit: number,
): Figure {
  return {
    name,
    measured: `${ms.toFixed(1)} ms (${(ms / baselineMs).toFixed(2)}×)`,
    baseline: `${baseline} ${baselineMs.toFixed(1)} ms`,
    target: `${limit}×`,
    met: ms <= limit * baselineMs,
  };
}
