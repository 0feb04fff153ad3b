import { SETTINGS_VERSION, Settings } from '../../settings/settings';
import {
  BACKUP_FORMAT,
  BACKUP_VERSION,
  BackupGame,
  MAX_BACKUP_GAMES,
  MAX_ENTRY_MIB,
  refuse,
} from './backup-format';
import { SavedGame } from '../schema';

/** Builds a backup in parts, one game a line, so that it is never one string. */
export class BackupWriter {
  private readonly lists = { games: [] as Blob[], saves: [] as Blob[] };
  private count = 0;

  addGames(games: readonly BackupGame[]): void {
    this.add(this.lists.games, games);
  }

  addSaves(saves: readonly SavedGame[]): void {
    this.add(this.lists.saves, saves);
  }

  finish(settings: Settings, exportedAt: Date): Blob {
    const header = asciiJson({
      format: BACKUP_FORMAT,
      version: BACKUP_VERSION,
      exportedAt,
      count: this.count,
      settings: { version: SETTINGS_VERSION, ...settings },
    });
    const { games, saves } = this.lists;
    return new Blob(
      [header.slice(0, -1), ',\n"games":[', ...games, '\n],\n"saves":[', ...saves, '\n]}\n'],
      { type: 'application/json' },
    );
  }

  /** Holds to the reader's limits: a backup that can't be imported is worse than none. */
  private add(list: Blob[], rows: readonly object[]): void {
    if (!rows.length) return;
    this.count += rows.length;
    if (this.count > MAX_BACKUP_GAMES) refuse({ cause: 'too-many', limit: MAX_BACKUP_GAMES });
    const lines = rows.map((row) => `\n${asciiJson(row)}`);
    if (lines.some(({ length }) => length >= MAX_ENTRY_MIB * 2 ** 20)) {
      refuse({ cause: 'entry-too-large', limit: MAX_ENTRY_MIB });
    }
    list.push(new Blob([list.length ? ',' : '', lines.join(',')]));
  }
}

/** With only ASCII in it, a backup survives an editor that saves in the computer's code page. */
function asciiJson(value: unknown): string {
  return JSON.stringify(value).replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
