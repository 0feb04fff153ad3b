import { SETTINGS_VERSION, Settings } from '../../settings/settings';
import {
  BACKUP_FORMAT,
  BACKUP_VERSION,
  MAX_BACKUP_GAMES,
  MAX_ENTRY_MIB,
  refuse,
} from './backup-format';
import type { BackupRows } from './backup-reader';

/** Gives a backup's text in parts, one game a line, so that it is never one string. */
export class BackupWriter {
  private count = 0;
  private hasGames = false;

  start(settings: Settings, exportedAt: Date): string {
    const header = asciiJson({
      format: BACKUP_FORMAT,
      version: BACKUP_VERSION,
      exportedAt,
      settings: { version: SETTINGS_VERSION, ...settings },
    });
    return `${header.slice(0, -1)},\n"games":[`;
  }

  games(games: BackupRows['games']): string {
    if (!games.length) return '';
    this.countIn(games);
    const comma = this.hasGames ? ',' : '';
    this.hasGames = true;
    return comma + linesOf(games);
  }

  end({ saves, progress }: Omit<BackupRows, 'games'>): string {
    this.countIn(saves);
    const lists = `"saves":[${linesOf(saves)}\n],\n"progress":[${linesOf(progress)}\n]`;
    return `\n],\n${lists},\n"count":${this.count}}\n`;
  }

  /** Holds to the reader's limits: a backup that can't be imported is worse than none. */
  private countIn({ length }: readonly object[]): void {
    this.count += length;
    if (this.count > MAX_BACKUP_GAMES) refuse({ cause: 'too-many', limit: MAX_BACKUP_GAMES });
  }
}

function linesOf(rows: readonly object[]): string {
  const lines = rows.map((row) => `\n${asciiJson(row)}`);
  if (lines.some(({ length }) => length >= MAX_ENTRY_MIB * 2 ** 20)) {
    refuse({ cause: 'entry-too-large', limit: MAX_ENTRY_MIB });
  }
  return lines.join(',');
}

/** With only ASCII in it, a backup survives an editor that saves in the computer's code page. */
function asciiJson(value: unknown): string {
  return JSON.stringify(value).replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
