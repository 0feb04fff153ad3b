import { Injectable, InjectionToken, inject } from '@angular/core';
import { Observable, catchError, map, of, throwError } from 'rxjs';
import type { SOLVER_JOBS } from '../core/solver/jobs';
import { Job } from '../core/variants/job';
import { WorkerClient } from './worker-client';

export const START_SOLVER_WORKER = new InjectionToken<() => Worker>('START_SOLVER_WORKER');

@Injectable({ providedIn: 'root' })
export class Solver extends WorkerClient<typeof SOLVER_JOBS> {
  constructor() {
    super(inject(START_SOLVER_WORKER));
  }

  /** Runs a variant's job. */
  finish<T>(job: Job<T>): Observable<T> {
    return this.run(job.name, job.input).pipe(
      map((result) => job.finish(result as never)),
      catchError((error: unknown) =>
        job.otherwise === undefined ? throwError(() => error) : of(job.otherwise),
      ),
    );
  }
}
