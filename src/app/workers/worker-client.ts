import { attempt } from 'es-toolkit/util/attempt';
import { Observable, filter, map } from 'rxjs';
import type { JobReport, Jobs } from './jobs';

/** Runs a table of jobs off the page's thread, keeping one idle worker warm. */
export class WorkerClient<Table extends Jobs> {
  private idle?: Worker;

  constructor(private readonly startWorker: () => Worker) {}

  /** Starts loading the worker ahead of a job that is sure to come. */
  warmUp(): void {
    if (this.idle) return;
    // A browser that refuses workers is reported by the first job.
    const [, worker] = attempt(() => this.startWorker());
    if (!worker) return;
    this.idle = worker;
    worker.onerror = () => (this.idle = undefined);
  }

  /** Frees the idle worker's memory until the next job. */
  release(): void {
    this.idle?.terminate();
    this.idle = undefined;
  }

  /** A busy worker can't hear a cancel, so unsubscribing terminates it. */
  watch<Name extends keyof Table>(
    name: Name,
    input: Parameters<Table[Name]>[0],
  ): Observable<JobReport<Awaited<ReturnType<Table[Name]>>>> {
    return new Observable((subscriber) => {
      const worker = this.idle ?? this.startWorker();
      this.idle = undefined;
      let finished = false;
      worker.onerror = ({ message }) => subscriber.error(new Error(`A worker failed: ${message}`));
      worker.onmessage = ({ data }: MessageEvent<JobReport<never>>) => {
        finished = 'result' in data;
        subscriber.next(data);
        if (finished) subscriber.complete();
      };
      worker.postMessage({ name, input });
      return () => {
        if (finished && !this.idle) this.idle = worker;
        else worker.terminate();
      };
    });
  }

  /** As `watch`, without the progress. */
  run<Name extends keyof Table>(
    name: Name,
    input: Parameters<Table[Name]>[0],
  ): Observable<Awaited<ReturnType<Table[Name]>>> {
    return this.watch(name, input).pipe(
      filter((report) => 'result' in report),
      map(({ result }) => result),
    );
  }
}
