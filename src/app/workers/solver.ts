import { Injectable, InjectionToken, inject } from '@angular/core';
import { Observable, filter, map } from 'rxjs';
import type { JobInput, JobName, JobReport, JobResult } from './solver-jobs';

export const START_SOLVER_WORKER = new InjectionToken<() => Worker>('START_SOLVER_WORKER');

/** Runs solver jobs off the page's thread, keeping one idle worker warm. */
@Injectable({ providedIn: 'root' })
export class Solver {
  private readonly startWorker = inject(START_SOLVER_WORKER);
  private idle?: Worker;

  /** Starts loading the worker ahead of a job that is sure to come. */
  warmUp(): void {
    if (this.idle) return;
    const worker = (this.idle = this.startWorker());
    worker.onerror = () => (this.idle = undefined);
  }

  /** A busy worker can't hear a cancel, so unsubscribing terminates it. */
  watch<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
  ): Observable<JobReport<JobResult<Name>>> {
    return new Observable((subscriber) => {
      const worker = this.idle ?? this.startWorker();
      this.idle = undefined;
      let finished = false;
      worker.onerror = ({ message }) =>
        subscriber.error(new Error(`The solver failed: ${message}`));
      worker.onmessage = ({ data }: MessageEvent<JobReport<JobResult<Name>>>) => {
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
  run<Name extends JobName>(name: Name, input: JobInput<Name>): Observable<JobResult<Name>> {
    return this.watch(name, input).pipe(
      filter((report) => 'result' in report),
      map(({ result }) => result),
    );
  }
}
