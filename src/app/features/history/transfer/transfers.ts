import { Injectable, OnDestroy, inject, signal } from '@angular/core';
import { lossOf } from '../../../core/records/schema';
import { Translator } from '../../../i18n/translator';
import { Clock, localDay } from '../../../platform/clock';
import { download } from '../../../platform/download';
import { BackupError, ProgressOptions } from '../../../storage/backup/backup-format';
import { Backups, Imported } from '../../../storage/backup/backups';
import { HistoryStore } from '../history-store';
import { GameJudge } from '../statistics/game-judge';
import { Wording } from '../wording';

const CSV_LINES_AT_A_TIME = 2000;

type Job = 'import' | 'export' | 'delete' | 'paths';

export interface Report {
  /** A function, so that the words follow a change of language. */
  readonly sentences: () => readonly string[];
  readonly isFault?: boolean;
}

/** Runs one long job at a time, and says how it went. Leaving the page cancels it. */
@Injectable()
export class Transfers implements OnDestroy {
  private readonly backups = inject(Backups);
  private readonly store = inject(HistoryStore);
  private readonly judge = inject(GameJudge);
  private readonly clock = inject(Clock);
  private readonly words = inject(Wording);
  private readonly t = inject(Translator).t;
  private stopper?: AbortController;

  readonly running = signal<Job | undefined>(undefined);
  /** Another tab's long job has to end first. */
  readonly isWaiting = signal(false);
  readonly progress = signal(0);
  readonly report = signal<Report | undefined>(undefined);

  /** `only` narrows the finished games to the list's. */
  exportBackup(only?: 'listed'): Promise<void> {
    const ids = only && new Set(this.store.listed().map(({ id }) => id));
    const name = this.fileName('backup', 'json');
    return this.run('export', async (options) => {
      const outcome = await this.backups.export({ ...options, ids });
      if ('error' in outcome) return this.refusal(outcome.error, () => this.t('backup.notSaved'));
      const { file, games, skipped } = outcome.value;
      download(name, file);
      return {
        sentences: () => [
          this.t('backup.exported', this.words.counted(games)),
          ...(skipped ? [this.t('backup.skipped', this.words.counted(skipped))] : []),
        ],
      };
    });
  }

  importBackup(file: File): Promise<void> {
    return this.run('import', async (options) => {
      const outcome = await this.backups.import(file, options);
      if ('value' in outcome) return { sentences: () => this.describeImport(outcome.value) };
      const state = outcome.isPartlyStored ? 'notUndone' : 'notImported';
      return this.refusal(outcome.error, () => this.t(`backup.${state}`, { file: file.name }));
    });
  }

  exportCsv(): Promise<void> {
    const { t } = this;
    const games = this.store.listed();
    const verdicts = this.judge.verdicts();
    return this.run('export', async ({ signal, onProgress }) => {
      // On demand, so that the CSV library doesn't slow the page's opening.
      const { csvHeading, csvOfGames } = await import('./games-csv');
      const parts = [csvHeading(t)];
      for (let start = 0; start < games.length; start += CSV_LINES_AT_A_TIME) {
        const batch = games
          .slice(start, start + CSV_LINES_AT_A_TIME)
          .map((game) => ({ ...game, loss: lossOf(game) ?? verdicts.get(game.id)?.loss }));
        parts.push(csvOfGames(t, batch));
        onProgress?.(start / games.length);
        await new Promise((resume) => setTimeout(resume));
        if (signal?.aborted) return { sentences: () => [t('backup.error.cancelled')] };
      }
      download(this.fileName('history', 'csv'), new Blob(parts, { type: 'text/csv' }));
      return { sentences: () => [t('backup.exportedCsv', this.words.counted(games.length))] };
    });
  }

  cancel(): void {
    this.stopper?.abort();
  }

  ngOnDestroy(): void {
    this.cancel();
  }

  async run(job: Job, work: (options: ProgressOptions) => Promise<Report>): Promise<void> {
    if (this.running()) return;
    const { signal } = (this.stopper = new AbortController());
    this.report.set(undefined);
    this.progress.set(0);
    this.running.set(job);
    try {
      const onProgress = (share: number): void => this.progress.set(share);
      const onWaiting = (isWaiting: boolean): void => this.isWaiting.set(isWaiting);
      this.report.set(await work({ signal, onProgress, onWaiting }));
    } finally {
      this.running.set(undefined);
    }
  }

  private refusal(error: BackupError, outcome: () => string): Report {
    const params = (): Record<string, string> => ({
      ...('entry' in error && { entry: this.words.count(error.entry) }),
      ...('limit' in error && { limit: this.words.count(error.limit) }),
    });
    return {
      sentences: () => [this.t(`backup.error.${error.cause}`, params()), outcome()],
      isFault: error.cause !== 'cancelled',
    };
  }

  private describeImport({ added, known, saves, progress, settings }: Imported): string[] {
    const { t, words } = this;
    return [
      added ? t('backup.added', words.counted(added)) : t('backup.noneAdded'),
      known ? t('backup.known', words.counted(known)) : '',
      saves ? t('backup.saves', words.counted(saves)) : '',
      progress ? t('backup.progress', words.counted(progress)) : '',
      settings ? t('backup.settings', words.counted(settings)) : '',
    ].filter(Boolean);
  }

  private fileName(kind: string, extension: string): string {
    return `minesweeper-${kind}-${localDay(this.clock.date())}.${extension}`;
  }
}
