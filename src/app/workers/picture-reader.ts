import { Injectable, InjectionToken, inject } from '@angular/core';
import { Observable, catchError, of } from 'rxjs';
import type { PictureGrid } from '../core/picture/pixels';
import type { Reading } from '../core/picture/read-picture';
import type { Result } from '../core/result';
import { MAX_PICTURE_MIB, PictureSize } from './picture-file';
import type { PICTURE_JOBS, PictureFault } from './picture-jobs';
import { WorkerClient } from './worker-client';

export const START_PICTURE_WORKER = new InjectionToken<() => Worker>('START_PICTURE_WORKER');

/** `failed` is our own worker's fault. */
export type PictureFailure = PictureFault | { readonly cause: 'file-too-large' | 'failed' };

/** Decodes and reads screenshots off the page's thread. */
@Injectable()
export class PictureReader extends WorkerClient<typeof PICTURE_JOBS> {
  constructor() {
    super(inject(START_PICTURE_WORKER));
  }

  read(file: Blob, grid?: PictureGrid): Observable<Result<Reading & PictureSize, PictureFailure>> {
    if (file.size > MAX_PICTURE_MIB * 2 ** 20) return of({ error: { cause: 'file-too-large' } });
    return this.run('read', { file, grid }).pipe(
      catchError(() => of({ error: { cause: 'failed' } } as const)),
    );
  }
}
