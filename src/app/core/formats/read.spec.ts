import * as fc from 'fast-check';
import { gameOf } from '../../../testing/boards';
import { errorOf, recordingOf } from '../../../testing/read-replay';
import {
  FILE_BOARD,
  FILE_EVENTS,
  FILE_MOVES,
  FileOptions,
  avfFile,
  boardBytes,
  evfFile,
  rawvfText,
  rmvFile,
  utf8,
  zeros,
} from '../../../testing/replay-files';
import { earlyMvfFile, mvfFile } from '../../../testing/replay-files-mvf';
import { check } from '../../../testing/seeded';
import { statisticsOf } from '../engine/statistics/statistics';
import { readReplay } from './read';

type Row = [version: string, format: string, build: (options?: FileOptions) => number[]];

const WITH_NAME_AND_MARKS: Row[] = [
  ['AVF 0.52', 'avf', avfFile],
  ['AVF 0.45', 'avf', (options) => avfFile({ ...options, version: 45 })],
  ...[3, 4].map((it): Row => [`EVF ${it}`, 'evf', (options) => evfFile(it, options)]),
  ...[1, 2].map((it): Row => [`RMV ${it}`, 'rmv', (options) => rmvFile(it, options)]),
  ...[0, 2005, 2006, 2007, 2008].map((it): Row => [
    `MVF ${it}`,
    'mvf',
    (options) => mvfFile(it, options),
  ]),
  ['MVF 0.96', 'mvf', (options) => earlyMvfFile(96, options)],
  ['MVF 0.76', 'mvf', (options) => earlyMvfFile(76, options)],
];
const BINARY: Row[] = [
  ...WITH_NAME_AND_MARKS,
  ...[0, 1, 2].map((it): Row => [`EVF ${it}`, 'evf', (options) => evfFile(it, options)]),
  ['MVF 0.75', 'mvf', (options) => earlyMvfFile(75, options)],
];
const REPLAYS: Row[] = [...BINARY, ['RAWVF', 'rawvf', (options) => utf8(rawvfText(options))]];
const FILES: Row[] = [...REPLAYS, ['MBF', 'mbf', () => boardBytes(FILE_BOARD)]];

describe('readReplay', () => {
  it.each(REPLAYS)('reads the game in %s', (_, format, build) => {
    const recording = recordingOf(build());
    expect(recording.format).toBe(format);
    expect(recording.game).toMatchObject({
      rules: { rows: 8, cols: 8, mines: 10, mode: 'classic', questionMarks: false },
      layout: gameOf(FILE_BOARD).layout,
      moves: FILE_MOVES,
    });
    expect(statisticsOf(recording.game).result).toBe('won');
    expect(recording.path.slice(0, 9)).toEqual([0, 70, 54, 250, 24, 8, 500, 24, 8]);
  });

  it.each(WITH_NAME_AND_MARKS)('reads the name and the marks in %s', (_, __, build) => {
    const inGb18030 = [0xcd, 0xf5, 0xbc, 0xce];
    expect(recordingOf(build({ name: inGb18030 })).player).toBe('王嘉');
    expect(recordingOf(build({ name: utf8('王嘉') })).player).toBe('王嘉');
    expect(recordingOf(build({ marks: true })).game.rules.questionMarks).toBe(true);
  });

  it('stops at the move that ends the game', () => {
    const events = [...FILE_EVENTS, [2000, 'lc', 0, 0], [2100, 'lr', 0, 0]] as const;
    const { game, path } = recordingOf(avfFile({ events }));
    expect(game.moves).toEqual(FILE_MOVES);
    expect(path.at(-3)).toBe(1340);
  });

  it('gives each file an id of its own', () => {
    const idOf = (marks: boolean) => recordingOf(avfFile({ marks })).game.id;
    expect(idOf(true)).toBe(idOf(true));
    expect(idOf(true)).not.toBe(idOf(false));
  });

  it('keeps terminal codes out of a name', () => {
    expect(recordingOf(evfFile(3, { name: utf8('a\x1b\nb ') })).player).toBe('a b');
  });
});

describe('a file that gives no game', () => {
  it.each([
    ['nothing', [], 'empty'],
    ['prose', utf8('Dear diary,\nWidth: none.\n'), 'unknown-format'],
    ['JSON', utf8('{"width": 8, "height": 8, "mines": 10}'), 'unknown-format'],
    ['a PNG', [0x89, ...utf8('PNG\r\n\x1a\n'), ...zeros(99)], 'unknown-format'],
    ['a ZIP', [...utf8('PK'), 3, 4, 20, 0, 0, 0, 8, ...zeros(99)], 'unknown-format'],
    ['zeros', zeros(500), 'unknown-format'],
    ['16 MiB and a byte', new Uint8Array(2 ** 24 + 1), 'file-too-large'],
    ['EVF 5', evfFile(5), 'unknown-version'],
    ['RMV 3', rmvFile(3), 'unknown-version'],
    ['MVF 2009', mvfFile(2009), 'unknown-version'],
    ['EVF with recursive chords', evfFile(4, { mode: 11 }), 'other-rules'],
    ['RMV in cheat mode', rmvFile(1, { mode: 2 }), 'other-rules'],
    ['MVF in cheat mode', mvfFile(2007, { mode: 4 }), 'other-rules'],
    ['a mine listed twice', [2, 2, 0, 2, 1, 1, 1, 1], 'damaged'],
    ['a cell size of 0', rmvFile(2, { cellSize: 0 }), 'damaged'],
    ['an unknown AVF event', avfFile({ kinds: { rc: 77 } }), 'damaged'],
  ])('is named: %s', (_, bytes, cause) => {
    expect(errorOf(bytes)?.cause).toBe(cause);
  });

  it.each(REPLAYS.filter(([version]) => !version.startsWith('MVF 0.')))(
    'is too large past 100 cells a side in %s',
    (_, format, build) => {
      const wide = (cols: number) => errorOf(build({ board: ['*'.padEnd(cols, '.')] }));
      expect(wide(100)).toBeUndefined();
      expect(wide(101)).toEqual({
        cause: 'board-too-large',
        format,
        rows: 1,
        cols: 101,
        limit: 100,
      });
    },
  );

  it('has too many events past a million', () => {
    const tooMany = { cause: 'too-many-events', limit: 1_000_000 };
    const text = rawvfText({ events: [] }) + '0 mv (0 0)\n'.repeat(1_000_001);
    expect(readReplay(Buffer.from(text))).toMatchObject({ error: tooMany });
    const counted = [...mvfFile(2007, { events: [] }).slice(0, -3), 0x0f, 0x42, 0x41];
    expect(errorOf(counted)).toMatchObject(tooMany);
  });

  it.each(BINARY)('is cut short at any length in %s', (_, format, build) => {
    const bytes = build();
    // Any shorter, a file doesn't show its format, and an early MVF is just an MBF.
    for (let length = 25; length < bytes.length; length++) {
      expect([length, errorOf(bytes.slice(0, length))]).toEqual([
        length,
        { cause: 'cut-short', format },
      ]);
    }
  });
});

describe.each(FILES)('%s, spoiled', (_, __, build) => {
  const bytes = Uint8Array.from(build());
  const isGameOrError = (spoiled: Uint8Array) => {
    const read = readReplay(spoiled);
    if ('error' in read) return read.error.cause.length > 0;
    const { game, path } = read.value;
    const inOrder = game.moves.every(({ at }, index) => at >= (game.moves[index - 1]?.at ?? 0));
    return inOrder && path.every(Number.isInteger) && statisticsOf(game).timeMs >= 0;
  };

  it('gives a game or a named error for every prefix', () => {
    expect([...bytes.keys()].filter((end) => !isGameOrError(bytes.subarray(0, end)))).toEqual([]);
  });

  it('gives a game or a named error with any byte changed', () => {
    const changes = fc.integer({ min: 1, max: 255 });
    const survives = (change: number) =>
      bytes.every((byte, index) => isGameOrError(bytes.with(index, byte ^ change)));
    check(fc.property(changes, survives), 2);
  });
});
