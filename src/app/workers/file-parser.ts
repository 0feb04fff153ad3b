import { Injectable, InjectionToken, inject } from '@angular/core';
import { ReplayError } from '../core/formats/error';
import { MAX_REPLAY_MIB } from '../core/formats/replay-file';
import type { Parsed } from './parse-file';

export const START_FILE_WORKER = new InjectionToken<() => Worker>('START_FILE_WORKER');

/** `unreadable` is a folder or a file that has gone; `failed` is our own worker's fault. */
export type FileError = ReplayError | { readonly cause: 'unreadable' | 'failed' };

/** Parses files, one at a time, off the page's thread: the largest take seconds. */
@Injectable()
export class FileParser {
  private readonly startWorker = inject(START_FILE_WORKER);
  private worker?: Worker;

  async parse(file: File): Promise<Parsed | { readonly error: FileError }> {
    if (file.size > MAX_REPLAY_MIB * 2 ** 20) {
      return { error: { cause: 'file-too-large', limitMiB: MAX_REPLAY_MIB } };
    }
    const content = await file.arrayBuffer().catch(() => undefined);
    if (!content) return { error: { cause: 'unreadable' } };
    const worker = (this.worker ??= this.startWorker());
    return new Promise((resolve) => {
      worker.onmessage = ({ data }: MessageEvent<Parsed>) => resolve(data);
      worker.onerror = () => {
        this.rest();
        resolve({ error: { cause: 'failed' } });
      };
      worker.postMessage(content, [content]);
    });
  }

  /** Frees the worker's memory until the next file. */
  rest(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }
}
