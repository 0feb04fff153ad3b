import { Injectable, InjectionToken, inject } from '@angular/core';
import { lastValueFrom } from 'rxjs';
import type { ReplayError } from '../core/formats/error';
import { MAX_REPLAY_MIB } from '../core/formats/replay-file';
import type { FILE_JOBS, Parsed } from './file-jobs';
import { WorkerClient } from './worker-client';

export const START_FILE_WORKER = new InjectionToken<() => Worker>('START_FILE_WORKER');

/** `unreadable` is a folder or a file that has gone; `failed` is our own worker's fault. */
export type FileError = ReplayError | { readonly cause: 'unreadable' | 'failed' };

/** Parses files off the page's thread: the largest take seconds. */
@Injectable()
export class FileParser extends WorkerClient<typeof FILE_JOBS> {
  constructor() {
    super(inject(START_FILE_WORKER));
  }

  async parse(file: File): Promise<Parsed | { readonly error: FileError }> {
    if (file.size > MAX_REPLAY_MIB * 2 ** 20) {
      return { error: { cause: 'file-too-large', limitMiB: MAX_REPLAY_MIB } };
    }
    const content = await file.arrayBuffer().catch(() => undefined);
    if (!content) return { error: { cause: 'unreadable' } };
    return lastValueFrom(this.run('parse', content)).catch(() => ({ error: { cause: 'failed' } }));
  }
}
