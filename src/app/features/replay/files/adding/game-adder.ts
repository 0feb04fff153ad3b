import { Injectable, computed, inject, linkedSignal, signal } from '@angular/core';
import { sortBy } from 'es-toolkit';
import { Announcer } from '../../../../add-ons/speech/announcer';
import { Translate } from '../../../../i18n/scopes';
import { ProgressOptions } from '../../../../storage/backup/backup-format';
import { BulkEdits } from '../../../../storage/backup/bulk-edits';
import { FileGames } from '../../../../storage/backup/file-games';
import { OpenedFiles } from '../opened-files';
import { Solver } from '../../../../workers/solver';

interface Job {
  readonly kind: 'adding' | 'undoing';
  /** For another tab's long job to end. */
  readonly isWaiting?: boolean;
  readonly share?: number;
}

interface Report {
  readonly sentences: (t: Translate) => string[];
  readonly isFault?: boolean;
  /** The games that Undo takes out again. */
  readonly ids?: readonly string[];
}

/** Adds the opened games to the history. It outlives the page, so the player can go and play. */
@Injectable()
export class GameAdder {
  private readonly files = inject(OpenedFiles);
  private readonly fileGames = inject(FileGames);
  private readonly edits = inject(BulkEdits);
  private readonly solver = inject(Solver);
  private readonly announcer = inject(Announcer);
  private readonly running = signal<Job | undefined>(undefined);
  private readonly outcome = signal<Report | undefined>(undefined);
  private readonly games = computed(() =>
    this.files.all().flatMap(({ game }) => (game.wasPlayed ? [game] : [])),
  );
  private cancelling = new AbortController();

  readonly job = this.running.asReadonly();
  readonly report = this.outcome.asReadonly();
  /** The one with the most games first. */
  readonly players = computed(() => {
    const counts = new Map<string, number>();
    for (const { summary } of this.games())
      counts.set(summary.name, (counts.get(summary.name) ?? 0) + 1);
    const players = Array.from(counts, ([name, count]) => ({ name, count }));
    return sortBy(players, [({ count }) => -count, 'name']);
  });
  /** Whose games to add. Everyone's, without one. */
  readonly player = linkedSignal<readonly { name: string }[], string | undefined>({
    source: this.players,
    computation: (players, last) => players.find(({ name }) => name === last?.value)?.name,
  });

  /** Waits for the files that are still being read. Cancelling takes back what was added. */
  async add(): Promise<void> {
    if (this.job()) return;
    const { signal } = (this.cancelling = new AbortController());
    this.outcome.set(undefined);
    this.running.set({ kind: 'adding' });
    // The review of the file on the page is done with it, and adding can use its memory.
    this.solver.release();
    await this.files.whenRead();
    const player = this.player();
    const games = this.games().filter(({ summary }) => (player ?? summary.name) === summary.name);
    const boards = player === undefined ? this.files.all().length - games.length : 0;
    const { ids, stoppedBy } = await this.fileGames.add(games, {
      ...this.follow('adding'),
      signal,
    });
    if (signal.aborted) return this.takeOut(ids, (t) => t('files.add.cancelled'));
    const known = stoppedBy ? 0 : games.length - ids.length;
    this.tell({
      sentences: (t) => [
        t('files.add.added', { count: ids.length }),
        ...(known ? [t('files.add.known', { count: known })] : []),
        ...(boards ? [t('files.add.boards', { count: boards })] : []),
        ...(stoppedBy ? [t('files.add.failed')] : []),
      ],
      isFault: stoppedBy !== undefined,
      ids,
    });
  }

  cancel(): void {
    this.cancelling.abort();
    this.files.stopReading();
  }

  async undo(): Promise<void> {
    const { ids } = this.report() ?? {};
    if (!ids || this.job()) return;
    await this.takeOut(ids, (t, count) => t('files.add.undone', { count }));
  }

  dismiss(): void {
    this.outcome.set(undefined);
  }

  private async takeOut(
    ids: readonly string[],
    words: (t: Translate, count: number) => string,
  ): Promise<void> {
    this.running.set({ kind: 'undoing' });
    const { games = 0, stoppedBy } = ids.length
      ? await this.edits.deleteGames(ids, this.follow('undoing'))
      : {};
    if (stoppedBy) this.tell({ sentences: (t) => [t('files.add.undoFailed')], isFault: true, ids });
    else this.tell({ sentences: (t) => [words(t, games)] });
  }

  private follow(kind: Job['kind']): ProgressOptions {
    return {
      onProgress: (share) => this.running.set({ kind, share }),
      onWaiting: (isWaiting) => this.running.set({ kind, isWaiting }),
    };
  }

  private tell(report: Report): void {
    this.running.set(undefined);
    this.outcome.set(report);
    this.announcer.say(({ t }) => report.sentences(t));
  }
}
