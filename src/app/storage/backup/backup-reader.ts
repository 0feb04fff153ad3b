import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import * as v from 'valibot';
import { problemWith } from '../../platform/storage-health';
import { SETTINGS_VERSION, Settings, readSettings } from '../../settings/settings';
import {
  BACKUP_FORMAT,
  BACKUP_VERSION,
  BackupError,
  BackupGame,
  MAX_BACKUP_GAMES,
  MAX_ENTRY_MIB,
  backupGameSchema,
  backupSaveSchema,
  refuse,
} from './backup-format';
import { JsonSplitter, Piece } from './json-splitter';
import { cleanName } from '../../core/records/player-name';
import {
  FORMAT_VERSION,
  GameSummary,
  ProgressRow,
  SavedGame,
  progressSchema,
} from '../../core/records/schema';

export interface BackupRows {
  readonly games: BackupGame[];
  readonly saves: SavedGame[];
  readonly progress: ProgressRow[];
}

const LISTS = ['games', 'saves', 'progress'];
const REQUIRED = ['format', 'version', 'games', 'saves'];

/** Reads a backup as its bytes arrive. A bad one throws a `BadBackup`. */
export class BackupReader {
  private readonly splitter = new JsonSplitter(MAX_ENTRY_MIB * 2 ** 20);
  private readonly seen = new Set<string>();
  private readonly counts = { declared: 0, games: 0, saves: 0, progress: 0 };
  private decoder?: TextDecoder;
  private settings?: Settings;

  /** Returns the rows that these bytes complete. The first call needs two bytes, if there are two. */
  push(bytes: Uint8Array): BackupRows {
    // `legacyHookDecode`'s rule, for a file that is never held whole.
    this.decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8');
    const rows: BackupRows = { games: [], saves: [], progress: [] };
    for (const piece of this.splitter.push(this.decoder.decode(bytes, { stream: true }))) {
      this.take(piece, rows);
      const { declared, games, saves } = this.counts;
      if (this.seen.has('format') && Math.max(declared, games + saves) > MAX_BACKUP_GAMES) {
        refuse({ cause: 'too-many', limit: MAX_BACKUP_GAMES });
      }
    }
    return rows;
  }

  /** Only now is the file known to be whole. Returns its settings. */
  end(): Settings | undefined {
    if (!this.splitter.hasStarted) refuse({ cause: 'empty' });
    if (!this.splitter.hasEnded) this.fail({ cause: 'cut-short' });
    if (!REQUIRED.every((key) => this.seen.has(key))) this.fail({ cause: 'damaged-header' });
    return this.settings;
  }

  private take(piece: Piece, rows: BackupRows): void {
    switch (piece.kind) {
      case 'malformed':
        return this.fail({ cause: 'not-json' });
      case 'too-long':
        return this.fail({ cause: 'entry-too-large', limit: MAX_ENTRY_MIB });
      case 'list':
        if (!LISTS.includes(piece.key)) this.fail({ cause: 'damaged-header' });
        break;
      case 'member':
        if (!this.takeMember(piece.key, this.parse(piece.json))) {
          this.fail({ cause: piece.key === 'settings' ? 'damaged-settings' : 'damaged-header' });
        }
        break;
      case 'item':
        if (piece.key === 'games') rows.games.push(this.readGame(this.parse(piece.json)));
        else if (piece.key === 'saves') rows.saves.push(this.readSave(this.parse(piece.json)));
        else rows.progress.push(this.readProgress(this.parse(piece.json)));
    }
    this.seen.add(piece.key);
  }

  /** Returns whether it is one of a backup's members, with a valid value. */
  private takeMember(key: string, value: unknown): boolean {
    switch (key) {
      case 'format':
        return value === BACKUP_FORMAT;
      case 'version':
        this.refuseNewer({ version: value }, BACKUP_VERSION);
        return value === 1 || value === 2 || value === BACKUP_VERSION;
      case 'exportedAt':
        return typeof value === 'string';
      case 'count':
        this.counts.declared = typeof value === 'number' ? value : NaN;
        return Number.isInteger(value);
      case 'settings': {
        this.refuseNewer(value, SETTINGS_VERSION);
        const { settings, intact } = readSettings(value);
        this.settings = { ...settings, lastName: cleanName(settings.lastName) };
        return intact;
      }
      default:
        return false;
    }
  }

  private readGame(value: unknown): BackupGame {
    const entry = ++this.counts.games;
    if (v.is(backupGameSchema, value)) {
      const { summary, log } = value as BackupGame;
      return { summary: withCleanRival({ ...summary, name: cleanName(summary.name) }), log };
    }
    this.refuseNewer((value as { summary?: unknown } | null)?.summary, FORMAT_VERSION);
    return this.fail({ cause: 'damaged-game', entry });
  }

  private readSave(value: unknown): SavedGame {
    const entry = ++this.counts.saves;
    const read = v.safeParse(backupSaveSchema, value);
    if (read.success) {
      const { origin } = read.output;
      return { ...read.output, origin: { ...origin, source: withCleanRival(origin.source) } };
    }
    this.refuseNewer(value, FORMAT_VERSION);
    return this.fail({ cause: 'damaged-save', entry });
  }

  private readProgress(value: unknown): ProgressRow {
    const entry = ++this.counts.progress;
    if (v.is(progressSchema, value)) return value;
    this.refuseNewer(value, FORMAT_VERSION);
    return this.fail({ cause: 'damaged-progress', entry });
  }

  /** Returns undefined for invalid JSON, which no check then accepts. */
  private parse(json: string): unknown {
    if (json.includes('\ufffd')) this.fail({ cause: 'encoding' });
    try {
      return JSON.parse(json);
    } catch {
      return undefined;
    }
  }

  private refuseNewer(value: unknown, knownVersion: number): void {
    if (problemWith(value, knownVersion) === 'newer') this.fail({ cause: 'newer' });
  }

  /** A file that hasn't said that it is a backup is not a damaged one. */
  private fail(error: BackupError): never {
    return refuse(this.seen.has('format') ? error : { cause: 'foreign' });
  }
}

function withCleanRival<T extends object>(row: T): T {
  const { rival } = row as Pick<GameSummary, 'rival'>;
  return rival ? { ...row, rival: { ...rival, name: cleanName(rival.name) } } : row;
}
