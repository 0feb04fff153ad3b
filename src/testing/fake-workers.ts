import { JobRequest, runJob } from '../app/workers/jobs';

/** Runs the real solver or coach on the test's own thread. */
class FakeWorker {
  onmessage?: (event: { data: unknown }) => void;
  onerror?: (event: { message: string }) => void;
  request?: JobRequest;
  terminated = false;

  constructor(private readonly answersItself: () => boolean) {}

  postMessage(request: JobRequest): void {
    this.request = request;
    if (this.answersItself()) void this.answer();
  }

  terminate(): void {
    this.terminated = true;
  }

  /** Answers even after `terminate`, as a message that was already on its way would. */
  async answer(): Promise<void> {
    const { request } = this;
    if (!request) throw new Error('The worker has been given no job.');
    const { SOLVER_JOBS } = await import('../app/core/solver/jobs');
    const jobs =
      request.name in SOLVER_JOBS
        ? SOLVER_JOBS
        : (await import('../app/core/coach/jobs')).COACH_JOBS;
    await runJob(jobs, request, (data) => this.onmessage?.({ data }));
  }
}

export class FakeWorkers {
  readonly started: FakeWorker[] = [];
  /** While set, a worker answers only when the test calls its `answer`. */
  slow = false;

  readonly start = (): FakeWorker => {
    const worker = new FakeWorker(() => !this.slow);
    this.started.push(worker);
    return worker;
  };
}
