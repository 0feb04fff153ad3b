import { Injectable, inject } from '@angular/core';
import { chunk } from 'es-toolkit';
import { OWN_PROGRAM } from '../../core/formats/replay-file';
import type { ImportedGame } from '../../core/records/imported-game';
import { FORMAT_VERSION } from '../../core/records/schema';
import { transact } from '../database';
import { FinishedGames } from '../finished-games';
import { KnownBoards } from '../known-boards';
import { noteNewest } from '../newest/note-newest';
import { RecordChanges } from '../record-changes';
import type { LogRow, Transaction } from '../stores';
import { ProgressOptions, refuseIfCancelled } from './backup-format';
import { addMissing } from './backup-merge';
import { BulkOutcome } from './bulk-edits';
import { LongJobs } from './long-jobs';

/** A game under way waits for one transaction to save a move, so each is short. */
const GAMES_AT_A_TIME = 50;

export interface Added extends Pick<BulkOutcome, 'stoppedBy'> {
  /** Of the games that were new here. They stay if the work stops. */
  readonly ids: readonly string[];
}

/** Adds the games of replay files to the history. One that is there already is left as it is. */
@Injectable({ providedIn: 'root' })
export class FileGames {
  private readonly jobs = inject(LongJobs);
  private readonly changes = inject(RecordChanges);
  private readonly boards = inject(KnownBoards);
  private readonly finished = inject(FinishedGames);

  async add(games: readonly ImportedGame[], options: ProgressOptions = {}): Promise<Added> {
    const ids: string[] = [];
    const batches = chunk(games, GAMES_AT_A_TIME);
    const result = await this.jobs.run(options, async (db) => {
      for (const [index, batch] of batches.entries()) {
        refuseIfCancelled(options);
        const playedHere = await Promise.all(batch.map((game) => this.wasPlayedHere(game)));
        const others = batch.filter((_, place) => !playedHere[place]);
        ids.push(...(await transact(db, ['summaries', 'logs'], (tx) => store(tx, others))));
        options.onProgress?.((index + 1) / batches.length);
      }
    });
    if (ids.length) this.changes.notify();
    if ('value' in result) return { ids };
    return { ids, stoppedBy: result.error.cause === 'cancelled' ? 'cancelled' : 'storage' };
  }

  /** A file that was saved from this history has its game there under another id. */
  private async wasPlayedHere({ summary, setUp }: ImportedGame): Promise<boolean> {
    if (summary.program !== OWN_PROGRAM) return false;
    for (const { gameId } of await this.boards.eventsAt({ ...setUp, moves: [] })) {
      const here = gameId ? await this.finished.summary(gameId) : undefined;
      if (here?.timeMs === summary.timeMs && here.clicks === summary.clicks) return true;
    }
    return false;
  }
}

async function store(
  tx: Transaction<'readwrite'>,
  games: readonly ImportedGame[],
): Promise<string[]> {
  const ids = await addMissing(
    tx,
    'summaries',
    games.map(({ summary }) => summary),
  );
  const added = games.filter(({ summary }) => ids.includes(summary.id));
  noteNewest(added.map(({ summary }) => summary));
  await addMissing(tx, 'logs', added.map(logRowOf));
  return ids;
}

function logRowOf({
  summary: { id },
  setUp: { rules, layout },
  moves,
  path,
}: ImportedGame): LogRow {
  return { version: FORMAT_VERSION, id, rules, layout, moves, path };
}
