import { chunk, partition, uniqBy } from 'es-toolkit';
import * as v from 'valibot';
import { Connection, transact } from '../database';
import { encodeLog } from '../log-rows';
import { noteNewest } from '../newest/note-newest';
import { SAVE_STORES, decodeHead, deleteSave, writeSave } from '../save-rows';
import { GameSummary, ProgressRow, SavedGame, progressSchema } from '../../core/records/schema';
import type { LogRow, Transaction } from '../stores';
import { BackupGame, refuse } from './backup-format';
import { BackupRows } from './backup-reader';
import { ImportJournal, STEP_STORES } from './import-journal';
import { GameRow, withEndingsApart } from './second-endings';

/** Other tabs wait for one transaction, so each is short. */
const GAMES_AT_A_TIME = 200;

export interface MergeCounts {
  /** Finished games that were new here. */
  added: number;
  /** Finished games that were here already. */
  known: number;
  /** Unfinished games that were new here, or further on than here. */
  saves: number;
  /** Progress rows that were new here, or later than here. */
  progress: number;
}

type Writing = Transaction<'readwrite'>;
type GameRows = readonly GameRow[];

/**
 * Adds a backup's rows to the database. New games go in as they come, in steps that the journal can
 * undo. Whatever may replace a row waits for `commit`, which is one transaction.
 */
export class BackupMerge {
  readonly counts: MergeCounts = { added: 0, known: 0, saves: 0, progress: 0 };
  /** Whether a failure would leave anything to undo. */
  hasStored = false;

  private steps = 0;
  private unfinishedHere = new Set<string>();
  private readonly finishedElsewhere: BackupGame[] = [];
  private readonly saves = new Map<string, SavedGame>();
  private readonly progress = new Map<string, ProgressRow>();

  constructor(
    private readonly db: Connection,
    private readonly journal: ImportJournal,
  ) {}

  async begin(): Promise<void> {
    // What is left of an earlier import could not be undone.
    if (await this.db.count('importSteps')) refuse({ cause: 'storage' });
    this.unfinishedHere = new Set(await this.db.getAllKeys('saves'));
  }

  async add({ games, saves, progress }: BackupRows): Promise<void> {
    for (const save of saves) keepLater(this.saves, save, ({ savedAt }) => savedAt);
    for (const row of progress) keepLater(this.progress, row, ({ updatedAt }) => updatedAt);
    // Another tab may finish one of these meanwhile, and an undo must not take that game away.
    const [held, others] = partition(games, ({ summary }) => this.unfinishedHere.has(summary.id));
    this.finishedElsewhere.push(...held);
    for (const batch of chunk(others, GAMES_AT_A_TIME)) await this.step(rowsOf(batch));
  }

  async commit(): Promise<void> {
    const games = rowsOf(this.finishedElsewhere);
    await transact(this.db, [...STEP_STORES, ...SAVE_STORES, 'progress'], async (tx) => {
      await this.checkJournal(tx);
      // One game can't end twice.
      for (const id of (await this.addGames(tx, games)).summaries) {
        if (decodeHead(await tx.objectStore('saves').get(id))) await deleteSave(tx, id);
      }
      await Promise.all([
        ...Array.from(this.saves.values(), (save) => this.addSave(tx, save)),
        ...Array.from(this.progress.values(), (row) => this.addProgress(tx, row)),
      ]);
      await tx.objectStore('importSteps').clear();
    });
  }

  private async step(games: GameRows): Promise<void> {
    const added = await transact(this.db, STEP_STORES, async (tx) => {
      await this.checkJournal(tx);
      const ids = await this.addGames(tx, games);
      await this.journal.note(tx, { step: this.steps, ...ids });
      return ids.summaries.length + ids.logs.length;
    });
    this.steps++;
    this.hasStored ||= added > 0;
  }

  private async checkJournal(tx: Writing): Promise<void> {
    if (!(await this.journal.isIntact(tx, this.steps))) refuse({ cause: 'interrupted' });
  }

  private async addGames(
    tx: Writing,
    games: GameRows,
  ): Promise<Record<'summaries' | 'logs', string[]>> {
    const apart = await withEndingsApart(tx, games);
    noteNewest(apart.map(({ summary }) => summary));
    const [summaries, logs] = await Promise.all([
      addMissing(
        tx,
        'summaries',
        apart.map(({ summary }) => summary),
      ),
      addMissing(
        tx,
        'logs',
        apart.flatMap(({ log }) => log ?? []),
      ),
    ]);
    this.counts.added += summaries.length;
    this.counts.known += games.length - summaries.length;
    return { summaries, logs };
  }

  /** A row here that this version can't read is kept. */
  private async addSave(tx: Writing, save: SavedGame): Promise<void> {
    if (await tx.objectStore('summaries').getKey(save.id)) return;
    const here = await tx.objectStore('saves').get(save.id);
    if (here && save.savedAt <= (decodeHead(here)?.savedAt ?? Infinity)) return;
    await writeSave(tx, save);
    this.counts.saves++;
  }

  private async addProgress(tx: Writing, row: ProgressRow): Promise<void> {
    const here = await tx.objectStore('progress').get(row.id);
    if (here && !(v.is(progressSchema, here) && here.updatedAt < row.updatedAt)) return;
    await tx.objectStore('progress').put(row);
    this.counts.progress++;
  }
}

/** Packing is the slow part, so it is done before the transaction starts. */
function rowsOf(games: readonly BackupGame[]): GameRows {
  return games.map(({ summary, log }) => ({ summary, log: log && encodeLog(log) }));
}

function keepLater<T extends { readonly id: string }>(
  rows: Map<string, T>,
  row: T,
  timeOf: (row: T) => number,
): void {
  const known = rows.get(row.id);
  if (!known || timeOf(known) < timeOf(row)) rows.set(row.id, row);
}

/** Returns the ids that were new. */
export async function addMissing(
  tx: Writing,
  name: 'summaries' | 'logs',
  rows: readonly (GameSummary | LogRow)[],
): Promise<string[]> {
  const store = tx.objectStore(name);
  const ids = await Promise.all(
    uniqBy(rows, ({ id }) => id).map(async (row) =>
      (await store.getKey(row.id)) ? [] : [await store.add(row)],
    ),
  );
  return ids.flat();
}
