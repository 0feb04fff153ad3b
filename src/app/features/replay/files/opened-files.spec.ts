import { TestBed } from '@angular/core/testing';
import { startApp } from '../../../../testing/app';
import { avfFile, rmvFile } from '../../../../testing/replay-files';
import { LANGUAGES } from '../../../i18n/language';
import { Translator } from '../../../i18n/translator';
import { FileError, FileParser, START_FILE_WORKER } from '../../../workers/file-parser';
import { OpenedFiles } from './opened-files';
import { FILE_JOBS } from '../../../workers/file-jobs';
import { JobRequest, runJob } from '../../../workers/jobs';
import { refusalWords } from './refusal-words';

class FakeFileWorker {
  onmessage?: (event: { data: unknown }) => void;
  onerror?: (event: { message: string }) => void;
  terminate = jest.fn();

  constructor(private readonly broken: boolean) {}

  postMessage(request: JobRequest): void {
    if (this.broken) this.onerror?.({ message: 'offline' });
    else void runJob(FILE_JOBS, request, (data) => this.onmessage?.({ data }));
  }
}

/** jsdom's `File` has no `arrayBuffer`. */
function file(name: string, bytes: number[], overrides: Partial<File> = {}): File {
  const arrayBuffer = () => Promise.resolve(Uint8Array.from(bytes).buffer);
  return { name, size: bytes.length, arrayBuffer, ...overrides } as File;
}

async function begin(brokenWorkers = 0) {
  const workers: FakeFileWorker[] = [];
  const start = () => workers[workers.push(new FakeFileWorker(workers.length < brokenWorkers)) - 1];
  await startApp({
    providers: [FileParser, OpenedFiles, { provide: START_FILE_WORKER, useValue: start }],
  });
  const files = TestBed.inject(OpenedFiles);
  const names = () => files.all().map(({ name }) => name);
  const causes = () => files.refused().map(({ name, error }) => `${name} ${error.cause}`);
  return { files, workers, names, causes };
}

const [A, B] = [file('a', avfFile()), file('b', rmvFile(1))];

describe('OpenedFiles', () => {
  it('opens the good files among bad ones, shows the first, and lets the worker go', async () => {
    const { files, workers, names, causes } = await begin();
    const folder = file('folder', [], { arrayBuffer: () => Promise.reject(new Error('gone')) });
    expect(await files.open([file('blank', []), A, folder, B])).toBe(2);
    expect([names(), files.shown()?.name]).toEqual([['a', 'b'], 'a']);
    expect(causes()).toEqual(['blank empty', 'folder unreadable']);
    expect(workers.map(({ terminate }) => terminate.mock.calls.length)).toEqual([1]);
  });

  it('refuses a file over 16 MiB unread, and keeps showing the last', async () => {
    const { files, causes } = await begin();
    const arrayBuffer = jest.fn();
    await files.open([A]);
    await files.open([file('film', [], { size: 16 * 2 ** 20 + 1, arrayBuffer })]);
    expect([causes(), files.shown()?.name]).toEqual([['film file-too-large'], 'a']);
    expect(arrayBuffer).not.toHaveBeenCalled();
  });

  it('starts another worker when one fails', async () => {
    const { files, names, causes } = await begin(1);
    await files.open([A, B]);
    expect([causes(), names()]).toEqual([['a failed'], ['b']]);
  });

  it('takes overlapping batches in turn, and lists a file once', async () => {
    const { files, names } = await begin();
    await Promise.all([files.open([A, B]), files.open([B])]);
    expect([names(), files.shown()?.name, files.reading()]).toEqual([['a', 'b'], 'b', undefined]);
  });

  it('shows a neighbour of a closed file', async () => {
    const { files } = await begin();
    await files.open([A, B]);
    files.closeShown();
    expect(files.shown()?.name).toBe('b');
    files.closeShown();
    expect([files.shown(), files.all()]).toEqual([undefined, []]);
  });
});

describe('refusalWords', () => {
  const format = 'avf';
  const ERRORS: FileError[] = [
    { cause: 'empty' },
    { cause: 'unknown-format' },
    { cause: 'unreadable' },
    { cause: 'failed' },
    { cause: 'file-too-large', limitMiB: 16 },
    { cause: 'cut-short', format },
    { cause: 'damaged', part: 'board', format },
    { cause: 'damaged', part: 'events', line: 7, format },
    { cause: 'unknown-version', format },
    { cause: 'other-rules', rules: 'cheat', format },
    { cause: 'board-too-large', rows: 200, cols: 9, limit: 100, format },
    { cause: 'too-many-events', limit: 1e6, format },
  ];

  it.each(LANGUAGES)('names the file, with words for each cause, in %s', async (language) => {
    await startApp({ language });
    const { t } = TestBed.inject(Translator);
    const messages = ERRORS.map((error) => refusalWords(t, { name: '{{name}}.avf', error }));
    expect(new Set(messages).size).toBe(ERRORS.length);
    for (const message of messages) expect(message).toContain('{{name}}.avf');
    expect(messages.join()).not.toMatch(/undefined|files\./);
  });
});
