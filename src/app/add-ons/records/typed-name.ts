import { Injectable, inject } from '@angular/core';
import * as v from 'valibot';
import { recall, remember } from '../../platform/tab-memory';
import { FinishedGames } from '../../storage/finished-games';

const KEY = 'minesweeper.typed-name';
const schema = v.object({ id: v.string(), name: v.string() });

/** Names a win. A reload can cut the write short, so the tab notes the name until it is stored. */
@Injectable({ providedIn: 'root' })
export class TypedName {
  private readonly records = inject(FinishedGames);
  private writes = 0;

  async save(id: string, name: string): Promise<void> {
    const write = ++this.writes;
    remember(KEY, { id, name });
    await this.records.rename(id, name);
    if (write === this.writes) remember(KEY, null);
  }

  /** Stores the name that was being typed when the page went. */
  recover(): void {
    const noted = recall(KEY, schema);
    if (noted) void this.save(noted.id, noted.name);
  }
}
