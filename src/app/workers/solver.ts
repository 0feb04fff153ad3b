import { Injectable, InjectionToken, inject } from '@angular/core';
import type { SOLVER_JOBS } from '../core/solver/jobs';
import { WorkerClient } from './worker-client';

export const START_SOLVER_WORKER = new InjectionToken<() => Worker>('START_SOLVER_WORKER');

@Injectable({ providedIn: 'root' })
export class Solver extends WorkerClient<typeof SOLVER_JOBS> {
  constructor() {
    super(inject(START_SOLVER_WORKER));
  }
}
