import * as fc from 'fast-check';
import * as v from 'valibot';
import {
  FROZEN_V1_BACKUP as CLEAN,
  UPGRADED_V1_SAVES,
  backupWith,
} from '../../../testing/backup-files';
import { FROZEN_V1 } from '../../../testing/frozen-v1';
import { check } from '../../../testing/seeded';
import { cleanName } from '../../core/records/player-name';
import { errorIn } from '../../core/result';
import { DEFAULT_SETTINGS } from '../../settings/settings';
import { BadBackup, MAX_BACKUP_GAMES, backupGameSchema } from './backup-format';
import { BackupReader, BackupRows } from './backup-reader';

function read(file: string | Uint8Array, chunkSize = 2 ** 16) {
  const bytes = typeof file === 'string' ? Buffer.from(file) : file;
  const reader = new BackupReader();
  const parts: BackupRows[] = [];
  try {
    for (let at = 0; at < bytes.length; at += chunkSize) {
      parts.push(reader.push(bytes.subarray(at, at + chunkSize)));
    }
    const settings = reader.end();
    const [games, saves] = [parts.flatMap((p) => p.games), parts.flatMap((p) => p.saves)];
    return { games, saves, settings };
  } catch (thrown) {
    return errorIn(BadBackup, thrown);
  }
}

const { summaries, logs } = FROZEN_V1;
const saves = UPGRADED_V1_SAVES;
const games = summaries.map((summary, index) => ({ summary, log: logs[index] }));
const settings = { ...DEFAULT_SETTINGS, ...FROZEN_V1.settings, version: undefined };
const WHOLE = { games, saves, settings };
const members = JSON.parse(CLEAN) as Record<string, unknown>;
const pretty = JSON.stringify(members, null, '\t');
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

describe('BackupReader', () => {
  it.each<[string, string | Uint8Array]>([
    ['as it was written', CLEAN],
    ['with a BOM', `\ufeff${CLEAN}`],
    ['with CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['with blank lines around it', `\n\n${CLEAN}\n \n\n`],
    ['pretty-printed, with its Chinese unescaped', pretty],
    [
      'with its members reversed',
      JSON.stringify(Object.fromEntries(Object.entries(members).reverse())),
    ],
    ['in UTF-16 LE', utf16(`\ufeff${pretty}`)],
    ['in UTF-16 BE', utf16(`\ufeff${pretty}`).swap16()],
  ])('reads a backup %s, wherever its chunks end', (_, file) => {
    for (const size of [2, 3, 7, 2 ** 16]) expect(read(file, size)).toEqual(WHOLE);
  });

  it('is not misled by JSON’s own signs in a text', () => {
    const sign = fc.constantFrom(...'"\\{}[],:\n𠮷');
    check(
      fc.property(fc.string({ unit: sign }), fc.integer({ min: 2, max: 40 }), (id, size) => {
        const named = [{ summary: { ...summaries[0], id: `id${id}` } }];
        expect(read(backupWith({ games: named }), size)).toEqual({ ...WHOLE, games: named });
      }),
    );
  });

  it.each([
    ['\u001b[2JAda\r\nL\u0000', '[2JAda  L'],
    ['𠮷'.repeat(5000), '𠮷'.repeat(32)],
  ])('cleans every name as if it were typed: %#', (typed, name) => {
    const rival = { name: typed, timeMs: 1, key: '' };
    const file = backupWith({
      games: [{ summary: { ...summaries[0], name: typed, rival } }],
      saves: [{ ...saves[0], origin: { slot: 'race', rival } }],
      settings: { version: 1, lastName: typed },
    });
    expect(read(file)).toMatchObject({
      games: [{ summary: { name, rival: { name } } }],
      saves: [{ origin: { source: { rival: { name } } } }],
      settings: { lastName: name },
    });
  });

  const second = (changes: object) =>
    backupWith({ games: [games[0], { ...games[1], ...changes }] });

  it.each<[string, string | Uint8Array, object]>([
    ['nothing', '', { cause: 'empty' }],
    ['blank lines', '\ufeff\r\n\r\n', { cause: 'empty' }],
    ['a CSV file', 'Date,Level\r\n', { cause: 'foreign' }],
    ['a picture', Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10), { cause: 'foreign' }],
    ['other JSON', '{"name":"minesweeper","version":2}', { cause: 'foreign' }],
    ['a JSON list', '[1,2]', { cause: 'foreign' }],
    ['an empty object', '{}', { cause: 'foreign' }],
    ['half a backup', CLEAN.slice(0, 900), { cause: 'cut-short' }],
    ['two backups in one file', CLEAN + CLEAN, { cause: 'not-json' }],
    ['a newer backup', backupWith({ version: 4, games: ['new shape'] }), { cause: 'newer' }],
    ['a newer game', second({ summary: { version: 4 } }), { cause: 'newer' }],
    ['a newer save', backupWith({ saves: [{ version: 4 }] }), { cause: 'newer' }],
    ['newer settings', backupWith({ settings: { version: 4 } }), { cause: 'newer' }],
    ['no version', backupWith({ version: undefined }), { cause: 'damaged-header' }],
    ['no games', backupWith({ games: undefined }), { cause: 'damaged-header' }],
    ['games that are no list', backupWith({ games: {} }), { cause: 'damaged-header' }],
    ['a misspelt member', CLEAN.replace('"settings"', '"setings"'), { cause: 'damaged-header' }],
    ['a wrong setting', CLEAN.replace('"dark"', '"pink"'), { cause: 'damaged-settings' }],
    ['another game’s log', second({ log: logs[0] }), { cause: 'damaged-game', entry: 2 }],
    [
      'a lost mine',
      second({ log: { ...logs[1], layout: '0'.repeat(21) } }),
      { cause: 'damaged-game', entry: 2 },
    ],
    ['a damaged save', backupWith({ saves: [null] }), { cause: 'damaged-save', entry: 1 }],
    ['damaged progress', backupWith({ progress: [{}] }), { cause: 'damaged-progress', entry: 1 }],
    ['newer progress', backupWith({ progress: [{ version: 4 }] }), { cause: 'newer' }],
    [
      'a path that storage can’t pack',
      second({ log: { ...logs[1], path: [0, 1e300, 0] } }),
      { cause: 'damaged-game', entry: 2 },
    ],
    ['endless nesting', CLEAN.replace('"path":', `"x":${'['.repeat(99)}`), { cause: 'not-json' }],
    [
      'a name in a code page',
      Buffer.from(CLEAN.replace('=1+1', 'Zoë'), 'latin1'),
      { cause: 'encoding' },
    ],
  ])('names the cause for %s', (_, file, error) => {
    expect(read(file)).toEqual({ error });
  });

  it('refuses too many games from the first line alone', () => {
    const firstLine = (count: number) =>
      CLEAN.split('\n')[0].replace('"count":4', `"count":${count}`);
    expect(read(firstLine(MAX_BACKUP_GAMES))).toEqual({ error: { cause: 'cut-short' } });
    expect(read(firstLine(MAX_BACKUP_GAMES + 1))).toEqual({
      error: { cause: 'too-many', limit: 1_000_000 },
    });
  });

  it('refuses an entry that never ends, before it fills the memory', () => {
    const start = Buffer.from(CLEAN.slice(0, CLEAN.indexOf('"name":"') + 8));
    expect(read(Buffer.concat([start, Buffer.alloc(65 * 2 ** 20, 'a')]))).toEqual({
      error: { cause: 'entry-too-large', limit: 64 },
    });
  });

  it('takes no prefix of a backup for a whole one', () => {
    const named = CLEAN.indexOf(',');
    for (let length = 1; length < CLEAN.trimEnd().length; length++) {
      const cause = length > named ? 'cut-short' : 'foreign';
      expect(read(CLEAN.slice(0, length))).toEqual({ error: { cause } });
    }
  });

  it('gives a named error for any changed byte, or else all the games as JSON.parse has them', () => {
    const byte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('"\\{}[],: 019')));
    const outcomes = new Set<string>();
    check(
      fc.property(fc.noBias(fc.nat(CLEAN.length - 1)), byte, (at, value) => {
        const bytes = Buffer.from(CLEAN).fill(value, at, at + 1);
        const outcome = read(bytes);
        outcomes.add('error' in outcome ? outcome.error.cause : 'read');
        if ('error' in outcome) return;
        const parsed = (JSON.parse(bytes.toString().trim()) as typeof WHOLE).games;
        expect(outcome.games).toEqual(
          parsed.map(({ summary, log }) => ({
            summary: { ...summary, name: cleanName(summary.name) },
            log,
          })),
        );
        expect(outcome.games.filter((game) => v.is(backupGameSchema, game))).toHaveLength(3);
        expect(outcome.saves).toHaveLength(1);
      }),
      4000,
    );
    expect([...outcomes]).toEqual(expect.arrayContaining(['read', 'not-json', 'damaged-game']));
  });
});
