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
