/** Reports the share of the work that is done, from 0 to 1. */
export type OnProgress = (share: number) => void;

/** All that one worker can do, by name. The page imports only a table's type. */
export type Jobs = Record<string, (input: never, onProgress: OnProgress) => unknown>;

export interface JobRequest {
  readonly name: string;
  readonly input: unknown;
}

/** Progress, any number of times, and then the result. */
export type JobReport<Result> = { readonly progress: number } | { readonly result: Result };

export async function runJob(
  jobs: Jobs,
  { name, input }: JobRequest,
  post: (report: JobReport<unknown>) => void,
): Promise<void> {
  post({ result: await jobs[name](input as never, (progress) => post({ progress })) });
}

/** The worker's side of `WorkerClient`. A rejection reaches the page only if it is reported. */
export function serveJobs(jobs: Jobs): void {
  addEventListener('message', ({ data }: MessageEvent<JobRequest>) => {
    runJob(jobs, data, (report) => postMessage(report)).catch(reportError);
  });
}
