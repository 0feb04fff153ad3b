import { Provider } from '@angular/core';
import { FILE_JOBS } from '../app/workers/file-jobs';
import { FileParser, START_FILE_WORKER } from '../app/workers/file-parser';
import { JobRequest, runJob } from '../app/workers/jobs';

class FakeFileWorker {
  onmessage?: (event: { data: unknown }) => void;
  onerror?: (event: { message: string }) => void;

  constructor(private readonly broken: boolean) {}

  postMessage(request: JobRequest): void {
    if (this.broken) this.onerror?.({ message: 'offline' });
    else void runJob(FILE_JOBS, request, (data) => this.onmessage?.({ data }));
  }

  terminate(): void {
    this.onmessage = undefined;
  }
}

/** Reads files on the test's own thread. The first `brokenWorkers` fail to load. */
export function provideFileParser(brokenWorkers = 0): Provider[] {
  let started = 0;
  const start = (): FakeFileWorker => new FakeFileWorker(started++ < brokenWorkers);
  return [FileParser, { provide: START_FILE_WORKER, useValue: start }];
}

/** jsdom's `File` has no `arrayBuffer`. */
export function fakeFile(
  name: string,
  bytes: readonly number[],
  overrides: Partial<File> = {},
): File {
  const arrayBuffer = (): Promise<ArrayBuffer> => Promise.resolve(Uint8Array.from(bytes).buffer);
  const slice = (from: number, to: number): File => fakeFile(name, bytes.slice(from, to));
  return { name, size: bytes.length, lastModified: 5000, arrayBuffer, slice, ...overrides } as File;
}
