import { TestBed } from '@angular/core/testing';
import { eventually, render, startApp } from '../../../../testing/app';
import { fakeFile as file, provideFileParser } from '../../../../testing/fake-files';
import { FILE_MOVES, avfFile, rmvFile, slowerEvents } from '../../../../testing/replay-files';
import { LANGUAGES } from '../../../i18n/language';
import { Translator } from '../../../i18n/translator';
import type { FileError } from '../../../workers/file-jobs';
import { OpenedFiles } from './opened-files';
import { refusalWords } from './refusal-words';
import { FileTable } from './table/file-table';

async function begin(brokenWorkers = 0) {
  await startApp({ providers: [provideFileParser(brokenWorkers), OpenedFiles] });
  const files = TestBed.inject(OpenedFiles);
  const names = () => files.all().map(({ name }) => name);
  const causes = () => files.refused().map(({ name, error }) => `${name} ${error.cause}`);
  return { files, names, causes };
}

const [A, B] = [file('a', avfFile({ events: slowerEvents(1) })), file('b', rmvFile(1))];

describe('OpenedFiles', () => {
  it('opens the good files among bad ones, newest first, and shows the first', async () => {
    const { files, names, causes } = await begin();
    const gone = file('gone', [], { arrayBuffer: () => Promise.reject(new Error('gone')) });
    expect(await files.open([file('blank', []), B, gone, A])).toBe(2);
    expect([names(), files.chosen()?.name]).toEqual([['a', 'b'], 'b']);
    expect(causes()).toEqual(['blank empty', 'gone unreadable']);
    await eventually(() => expect(files.replay()?.game.moves).toEqual(FILE_MOVES));
  });

  it.each([
    ['film', [], 16],
    ['zip', [0x50, 0x4b, 3, 4], 256],
  ])(
    'refuses a %s past its limit unread, and keeps showing the last',
    async (name, head, limitMiB) => {
      const { files } = await begin();
      const arrayBuffer = jest.fn();
      await files.open([A]);
      await files.open([file(name, head, { size: limitMiB * 2 ** 20 + 1, arrayBuffer })]);
      expect(files.refused()).toEqual([{ name, error: { cause: 'file-too-large', limitMiB } }]);
      expect(files.chosen()?.name).toBe('a');
      expect(arrayBuffer).not.toHaveBeenCalled();
    },
  );

  it('starts another worker when one fails', async () => {
    const { files, names, causes } = await begin(1);
    await files.open([A, B]);
    expect([causes(), names()]).toEqual([['a failed'], ['b']]);
  });

  it('takes overlapping batches in turn, and lists a file once', async () => {
    const { files, names } = await begin();
    await Promise.all([files.open([A, B]), files.open([B])]);
    expect([names(), files.chosen()?.name, files.reading()]).toEqual([['a', 'b'], 'b', undefined]);
  });

  it('keeps what was read before a stop', async () => {
    const { files, names } = await begin();
    const opening = files.open([
      A,
      file('slow', [], { arrayBuffer: () => new Promise(jest.fn()) }),
      B,
    ]);
    await eventually(() => expect(files.reading()?.name).toBe('slow'));
    files.stopReading();
    expect([await opening, names(), files.reading()]).toEqual([1, ['a'], undefined]);
  });

  it('closes the files that are still to be read too', async () => {
    const { files, names } = await begin();
    const slow = file('slow', [], { arrayBuffer: () => new Promise(jest.fn()) });
    const opening = files.open([A, slow, B]);
    await eventually(() => expect(files.reading()?.name).toBe('slow'));
    files.closeAll();
    await opening;
    expect([names(), files.chosen(), files.reading()]).toEqual([[], undefined, undefined]);
  });

  it('shows a neighbour of a closed file', async () => {
    const { files } = await begin();
    await files.open([A, B]);
    files.closeChosen();
    expect(files.chosen()?.name).toBe('b');
    files.closeChosen();
    expect([files.chosen(), files.all()]).toEqual([undefined, []]);
  });
});

describe('FileTable', () => {
  it('sorts and chooses by keys, from one tab stop', async () => {
    const { files, names } = await begin();
    await files.open([A, B]);
    const { element, fixture } = await render(FileTable);
    const press = async (...keys: string[]) => {
      for (const key of keys) {
        element
          .querySelector('[role=treegrid]')!
          .dispatchEvent(new KeyboardEvent('keydown', { key, code: key }));
      }
      await fixture.whenStable();
    };
    expect(element.querySelectorAll('[tabindex], button, a')).toHaveLength(1);
    await press('Home', 'ArrowRight', 'ArrowRight', 'Enter');
    expect(element.querySelector('[aria-sort=ascending]')?.textContent).toContain('Time');
    expect(names()).toEqual(['b', 'a']);
    await press('ArrowDown', 'Enter');
    expect(files.chosen()?.name).toBe('b');
  });
});

describe('refusalWords', () => {
  const format = 'avf';
  const ERRORS: FileError[] = [
    { cause: 'empty' },
    { cause: 'unknown-format' },
    { cause: 'unreadable' },
    { cause: 'failed' },
    { cause: 'damaged-zip' },
    { cause: 'not-unpacked' },
    { cause: 'zip-in-zip' },
    { cause: 'set-cut-short' },
    { cause: 'no-files' },
    { cause: 'unpacks-too-large', limit: 512 },
    { cause: 'too-many-files', limit: 20_000 },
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
    expect(messages.join()).not.toMatch(/undefined|files\.\w/);
  });
});
