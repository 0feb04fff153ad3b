// One game can be carried to two devices, and end differently on each.
import { omit } from 'es-toolkit';
import * as v from 'valibot';
import { GameSummary, summarySchema } from '../../core/records/schema';
import type { LogRow, Transaction } from '../stores';

export interface GameRow {
  readonly summary: GameSummary;
  readonly log?: LogRow;
}

export const isSameEnding = (a: GameSummary, b: GameSummary): boolean =>
  a.endedAt === b.endedAt && a.timeMs === b.timeMs && a.result === b.result;

/** Gives another ending of a stored game its own id, and leaves out one stored under another id. */
export async function withEndingsApart(
  tx: Transaction<'readwrite'>,
  games: readonly GameRow[],
): Promise<GameRow[]> {
  const ids = games.flatMap(({ summary: { id, tryId } }) => (tryId ? [id, tryId] : [id]));
  const rows = await Promise.all(ids.map((id) => tx.objectStore('summaries').get(id)));
  const known = new Map(
    rows.flatMap((row) => (v.is(summarySchema, row) ? [[row.id, row] as const] : [])),
  );
  return games.flatMap((game) => {
    const { summary } = game;
    const here = known.get(summary.id);
    if (here && isSameEnding(here, summary)) return [game];
    if (here) return summary.result === 'abandoned' ? [] : [secondEnding(game, here)];
    const first = summary.tryId ? known.get(summary.tryId) : undefined;
    if (first && isSameEnding(first, summary)) return [];
    known.set(summary.id, summary);
    return [game];
  });
}

function secondEnding({ summary, log }: GameRow, other: GameSummary): GameRow {
  // The same on every import, so that importing again adds nothing.
  const id = `${summary.id}-${summary.endedAt}`;
  // An earlier ending may have shown the mines, so a later one can't place.
  const isLater = other.result !== 'abandoned' && other.endedAt < summary.endedAt;
  const placed: GameSummary = isLater
    ? { ...omit(summary, ['leaderboard']), unranked: summary.unranked ?? 'retry' }
    : summary;
  return {
    summary: { ...placed, id, tryId: summary.tryId ?? summary.id },
    log: log && { ...log, id },
  };
}
