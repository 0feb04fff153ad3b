import { Injectable, inject } from '@angular/core';
import { chunk } from 'es-toolkit';
import { isNoFlag } from '../../core/engine/statistics/no-flag';
import { GameHistory } from '../game-history';
import { GameSummary } from '../../core/records/schema';

/** Few enough that reading their logs doesn't hold up a click. */
const BATCH_SIZE = 20;

/** Older summaries don't say whether a game had flags. This reads it from the log, once. */
@Injectable({ providedIn: 'root' })
export class NoFlagFacts {
  private readonly history = inject(GameHistory);
  private readonly learnt = new Map<string, boolean>();

  /** Returns the games with `noFlag`, which stays absent where a log is missing or damaged. */
  async complete(games: readonly GameSummary[], signal?: AbortSignal): Promise<GameSummary[]> {
    const unknown = games.filter(({ id, noFlag }) => noFlag === undefined && !this.learnt.has(id));
    for (const batch of chunk(unknown, BATCH_SIZE)) {
      if (signal?.aborted) break;
      const logs = await this.history.logs(batch.map(({ id }) => id));
      const facts = new Map(logs.map((log) => [log.id, { noFlag: isNoFlag(log) }]));
      facts.forEach(({ noFlag }, id) => this.learnt.set(id, noFlag));
      await this.history.storeFacts(facts);
    }
    return games.map((game) =>
      this.learnt.has(game.id) ? { ...game, noFlag: this.learnt.get(game.id) } : game,
    );
  }
}
