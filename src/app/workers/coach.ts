import { Injectable, InjectionToken, inject } from '@angular/core';
import type { COACH_JOBS } from '../core/coach/jobs';
import { WorkerClient } from './worker-client';

export const START_COACH_WORKER = new InjectionToken<() => Worker>('START_COACH_WORKER');

/** Provided, with `START_COACH_WORKER`, by the routes that use it: the first load has no room. */
@Injectable()
export class Coach extends WorkerClient<typeof COACH_JOBS> {
  constructor() {
    super(inject(START_COACH_WORKER));
  }
}
