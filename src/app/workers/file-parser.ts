import { Injectable, InjectionToken, inject } from '@angular/core';
import type { FILE_JOBS } from './file-jobs';
import { WorkerClient } from './worker-client';

export const START_FILE_WORKER = new InjectionToken<() => Worker>('START_FILE_WORKER');

/** Parses files off the page's thread: the largest take seconds. */
@Injectable()
export class FileParser extends WorkerClient<typeof FILE_JOBS> {
  constructor() {
    super(inject(START_FILE_WORKER));
  }
}
