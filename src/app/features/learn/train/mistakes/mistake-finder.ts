import { Injectable, inject } from '@angular/core';
import { chunk, uniq } from 'es-toolkit';
import { firstValueFrom } from 'rxjs';
import * as v from 'valibot';
import { seededRandom } from '../../../../core/engine/random';
import { GameHistory } from '../../../../storage/game-history';
import { Progress } from '../../../../storage/progress';
import { GameSummary } from '../../../../core/records/schema';
import { Solver } from '../../../../workers/solver';
import type { GameMistake } from './schedule';

const BATCH_SIZE = 8;
const SPAN_ID = 'mistakes-searched';
/** Fewer games than this are quick to search again. */
const MIN_SPAN = 40;

/** The games that ended from `from` to `to`, if they are still those that give this `checksum`. */
const spanSchema = v.object({ from: v.number(), to: v.number(), checksum: v.number() });

export interface Search {
  /** The whole history, newest first. */
  readonly games: readonly GameSummary[];
  /** The ids of the mistakes to pass over, because they have a schedule. */
  readonly asked: ReadonlySet<string>;
  /** It stops once it has found this many, or has been through `depth` games. */
  readonly wanted: number;
  readonly depth?: number;
  readonly abortSignal: AbortSignal;
  readonly onProgress?: (searched: number) => void;
}

/**
 * Has the worker review stored games, newest first and only as far back as it must. One row notes a
 * span of games with nothing left to ask, so that no later visit reviews those again.
 */
@Injectable({ providedIn: 'root' })
export class MistakeFinder {
  private readonly history = inject(GameHistory);
  private readonly progress = inject(Progress);
  private readonly solver = inject(Solver);
  private readonly reviewed = new Map<string, readonly GameMistake[]>();

  async find(search: Search): Promise<GameMistake[]> {
    const { games, asked, wanted, depth, abortSignal, onProgress } = search;
    const spent = await this.spentAmong(games);
    const fresh = (id: string): GameMistake[] | undefined =>
      spent.has(id) ? [] : this.reviewed.get(id)?.filter((mistake) => !asked.has(mistake.id));
    const found = new Map<string, GameMistake>();
    let searched = 0;
    for (const batch of chunk(games.slice(0, depth), BATCH_SIZE)) {
      if (found.size >= wanted || abortSignal.aborted) break;
      const unread = batch.map(({ id }) => id).filter((id) => !fresh(id));
      if (unread.length) {
        onProgress?.(searched);
        await this.review(unread);
      }
      for (const mistake of batch.flatMap(({ id }) => fresh(id) ?? [])) {
        if (!found.has(mistake.id)) found.set(mistake.id, mistake);
      }
      searched += batch.length;
    }
    const end = games.findIndex(({ id }) => fresh(id)?.length !== 0);
    const span = end < 0 ? games : games.slice(0, end);
    if (span.length >= spent.size + MIN_SPAN) this.noteSpent(span);
    return [...found.values()];
  }

  /** Those that still count as mistakes: an earlier version scheduled unavoidable guesses too. */
  async confirm(mistakes: readonly GameMistake[]): Promise<GameMistake[]> {
    const unread = uniq(mistakes.map(({ game }) => game)).filter((id) => !this.reviewed.has(id));
    if (unread.length) await this.review(unread);
    return mistakes.filter(({ game, move }) =>
      this.reviewed.get(game)?.some((found) => found.move === move),
    );
  }

  private async review(ids: readonly string[]): Promise<void> {
    const games = await this.history.logs(ids);
    const mistakes = await firstValueFrom(this.solver.run('mistakes', games));
    games.forEach(({ id: game, rules, layout }, index) => {
      const board = digestOf(`${rules.cols} ${layout}`);
      const named = mistakes[index].map(({ move, cell }) => {
        return { id: `${board}/${move}/${cell}`, game, move, cell };
      });
      this.reviewed.set(game, named);
    });
  }

  /** None, once an import or a deletion has changed the span. */
  private async spentAmong(games: readonly GameSummary[]): Promise<Set<string>> {
    const span = await this.progress.get(SPAN_ID, spanSchema);
    const within = games.filter(
      ({ endedAt }) => span && endedAt >= span.from && endedAt <= span.to,
    );
    return new Set(checksumOf(within) === span?.checksum ? within.map(({ id }) => id) : []);
  }

  private noteSpent(games: readonly GameSummary[]): void {
    const [from, to] = [games[games.length - 1].endedAt, games[0].endedAt];
    void this.progress.put(SPAN_ID, { from, to, checksum: checksumOf(games) });
  }
}

/** 48 bits. It names stored rows, and seeded numbers never change. */
function digestOf(text: string): string {
  return seededRandom(text)(2 ** 48).toString(36);
}

function checksumOf(games: readonly GameSummary[]): number {
  return games.reduce((sum, { endedAt, timeMs }) => (sum + endedAt + timeMs) % 1e14, games.length);
}
