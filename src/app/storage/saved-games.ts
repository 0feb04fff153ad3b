import { Injectable, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { v4 as newId } from 'uuid';
import { PageVisibility } from '../platform/page-visibility';
import { Connection, Database, transact } from './database';
import { RescuedSaves } from './rescued-saves';
import {
  SAVE_STORES,
  decodeHead,
  deleteSave,
  extentOf,
  isBehind,
  readSave,
  writeSave,
} from './save-rows';
import { SaveHead, SavedGame } from '../core/records/schema';
import type { Extent, Transaction } from './stores';
import { WriteQueue } from './write-queue';
import { Reads } from './reads';

/** The key of every write of one game, so that the latest takes the place of an unstored one. */
const gameKey = (id: string): string => `game/${id}`;

const isIn = (slot: string | undefined, { origin, discardedAt }: SaveHead): boolean =>
  slot === undefined || (origin.slot === slot && discardedAt === undefined);

/** Unfinished games. Reads include what this tab has yet to store. */
@Injectable({ providedIn: 'root' })
export class SavedGames {
  private readonly database = inject(Database);
  private readonly reads = inject(Reads);
  private readonly queue = inject(WriteQueue);
  private readonly rescued = inject(RescuedSaves);
  private readonly visibility = inject(PageVisibility);
  private readonly writer = newId();
  /** How much of each game this tab knows to be stored. */
  private readonly stored = new Map<string, Extent>();
  private readonly unstored = new Map<string, SavedGame>();
  /** Games that are over, each until the write that removes its rows is stored. */
  private readonly ended = new Map<string, Promise<unknown>>();
  private wasCached = false;

  constructor() {
    this.visibility.cached$.pipe(takeUntilDestroyed()).subscribe(() => (this.wasCached = true));
    this.visibility.hidden$
      .pipe(takeUntilDestroyed())
      .subscribe(() => this.unstored.forEach((game) => this.rescued.keep(game)));
  }

  /** The heads of a slot's games, or of all, latest first. It reads no moves. */
  async list(slot?: string): Promise<SaveHead[]> {
    this.rescued.store();
    const rows = await this.reads.attempt((db) =>
      slot === undefined ? db.getAll('saves') : db.getAllFromIndex('saves', 'slot', slot),
    );
    const heads = (rows ?? [])
      .flatMap((row) => this.database.checked(row, decodeHead(row)) ?? [])
      .filter(
        (head) => isIn(slot, head) && !this.ended.has(head.id) && !this.unstored.has(head.id),
      );
    return [...heads, ...this.waiting(slot)].sort((a, b) => b.savedAt - a.savedAt);
  }

  /** The games that this tab has yet to store, latest first, without asking storage. */
  waiting(slot?: string): SavedGame[] {
    return [...this.unstored.values()]
      .filter((game) => isIn(slot, game))
      .sort((a, b) => b.savedAt - a.savedAt);
  }

  async read(id: string): Promise<SavedGame | undefined> {
    if (this.unstored.has(id)) return this.unstored.get(id);
    const game = await this.database.attempt(async (db) => {
      const tx = db.transaction(SAVE_STORES);
      const row = await tx.objectStore('saves').get(id);
      return this.database.checked(row, await readSave(tx, row));
    });
    // Another tab may have played on since this one last saved.
    this.stored.delete(id);
    return this.ended.has(id) ? undefined : (this.unstored.get(id) ?? game);
  }

  /** Resolves once it is stored or replaced. Saving a discarded game brings it back. */
  async save(game: SavedGame): Promise<void> {
    this.ended.delete(game.id);
    this.unstored.set(game.id, game);
    if (this.visibility.isHidden()) this.rescued.keep(game);
    let tries = 0;
    // After a wait, another tab may have had the game.
    const run = (db: Connection): Promise<void> =>
      this.write(db, game, tries++ > 0 || this.wasCached);
    await this.queue.add({ key: gameKey(game.id), run });
    if (this.unstored.get(game.id) !== game) return;
    this.unstored.delete(game.id);
    this.rescued.drop(game.id);
  }

  /** For a game that has ended. It is hidden at once, however long `removeRows` takes. */
  async end(id: string, removeRows: () => Promise<unknown>): Promise<void> {
    this.unstored.delete(id);
    this.stored.delete(id);
    this.rescued.drop(id);
    this.queue.drop(gameKey(id));
    const removal = removeRows();
    this.ended.set(id, removal);
    await removal;
    if (this.ended.get(id) === removal) this.ended.delete(id);
  }

  /** For a game that the player gives up. Its rows stay until those of a `successor` are stored. */
  discard(id: string, successor?: string): Promise<void> {
    return this.end(id, () =>
      this.queue.add({
        key: gameKey(id),
        after: successor && gameKey(successor),
        stake: 'nothing',
        run: (db) => transact(db, SAVE_STORES, (tx) => deleteSave(tx, id)),
      }),
    );
  }

  private async isOvertaken(tx: Transaction<'readwrite'>, game: SavedGame): Promise<boolean> {
    const ending = await tx.objectStore('summaries').get(game.id);
    if (ending && ending.result !== 'abandoned') return true;
    const row = await tx.objectStore('saves').get(game.id);
    return !(row && 'writer' in row && row.writer === this.writer) && isBehind(game, row);
  }

  private async write(db: Connection, game: SavedGame, mayBeStale: boolean): Promise<void> {
    const { id } = game;
    const [stored, extent] = [this.stored.get(id), extentOf(game)];
    const before = await transact(
      db,
      mayBeStale ? [...SAVE_STORES, 'summaries'] : SAVE_STORES,
      async (tx) => {
        if (mayBeStale && (await this.isOvertaken(tx, game))) return 'overtaken' as const;
        const reading = tx.objectStore('saves').get(id);
        reading.catch(() => undefined);
        const writing = writeSave(tx, game, { stored, writer: this.writer });
        // Without waiting for a reply, so that a save made just before a reload still lands.
        tx.commit?.();
        return (await Promise.all([reading, writing]))[0];
      },
    );
    if (before === 'overtaken' || this.ended.has(id)) return;
    if (stored && !(before && 'writer' in before && before.writer === this.writer)) {
      // Another tab, an import or the clearing of site data took away the earlier parts.
      this.stored.delete(id);
      return this.write(db, this.unstored.get(id) ?? game, mayBeStale);
    }
    // Until the clock starts, the path is replaced and not added to.
    if (game.elapsedMs > 0) this.stored.set(id, extent);
  }
}
