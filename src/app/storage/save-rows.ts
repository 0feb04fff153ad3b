// An unfinished game is a small head in `saves`, and its moves and path in appended `saveParts`.
import { omit } from 'es-toolkit/object/omit';
import * as v from 'valibot';
import { GAME_VERSION } from '../core/engine/game';
import { Move } from '../core/engine/move';
import { decodeMoves, decodePath, encodeMoves, encodePath } from '../core/formats/move-codec';
import {
  FORMAT_VERSION,
  SaveHead,
  SavedGame,
  packedVersionSchema,
  saveHeadSchema,
  savedGameSchema,
} from '../core/records/schema';
import { bytesSchema } from './log-rows';
import type { Extent, HeadRow, SaveRow, StoreName, Transaction } from './stores';

/** What a transaction must cover for the functions below. */
export const SAVE_STORES: readonly StoreName[] = ['saves', 'saveParts'];

const version = packedVersionSchema;
const extent = v.tuple([v.number(), v.number()]);
const headRowSchema = v.looseObject({ version, extent, writer: v.optional(v.string()) });
const partSchema = v.object({ version, from: extent, moves: bytesSchema, path: bytesSchema });

const partsOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, [[]]]);

export const extentOf = ({ moves, path }: SavedGame): Extent => [moves.length, path.length];

/** Whether the stored row has got further than this copy of its game. */
export function isBehind(game: SavedGame, row: SaveRow | undefined): boolean {
  if (!row) return false;
  const moves = 'extent' in row ? row.extent[0] : row.moves.length;
  return moves > game.moves.length || row.elapsedMs > game.elapsedMs;
}

/** Reads a row of any version. Returns undefined for one that is damaged or newer. */
export function decodeHead(row: unknown): SaveHead | undefined {
  const isHead = v.is(headRowSchema, row);
  if (!isHead && !v.is(savedGameSchema, row)) return undefined;
  const head = isHead ? { ...row, version: GAME_VERSION } : row;
  const parsed = v.safeParse(saveHeadSchema, head);
  return parsed.success ? parsed.output : undefined;
}

/** The game of a row of `saves`. Returns undefined for one that is missing, damaged or newer. */
export async function readSave(
  tx: Transaction<'readonly' | 'readwrite'>,
  row: SaveRow | undefined,
): Promise<SavedGame | undefined> {
  const game =
    row && v.is(headRowSchema, row)
      ? joinParts(row, await tx.objectStore('saveParts').getAll(partsOf(row.id)))
      : row;
  const parsed = v.safeParse(savedGameSchema, game);
  return parsed.success ? parsed.output : undefined;
}

/** Returns undefined when a part is missing or damaged. The game itself is yet to be validated. */
export function joinParts(head: HeadRow, parts: readonly unknown[]): unknown {
  const [moves, path]: [Move[], number[]] = [[], []];
  for (const part of parts) {
    const fits =
      v.is(partSchema, part) &&
      writeAt(moves, part.from[0], decodeMoves(part.moves)) &&
      writeAt(path, part.from[1], decodePath(part.path));
    if (!fits) return undefined;
  }
  if (moves.length !== head.extent[0] || path.length !== head.extent[1]) return undefined;
  return { ...omit(head, ['extent', 'writer']), version: GAME_VERSION, moves, path };
}

/** Returns false when the items are damaged, or would leave a gap. */
function writeAt<T>(list: T[], from: number, items: readonly T[] | undefined): boolean {
  if (!items || from > list.length) return false;
  items.forEach((item, index) => (list[from + index] = item));
  return true;
}

/** Writes the whole game, or only what follows `stored`. Every request is made before it returns. */
export function writeSave(
  tx: Transaction<'readwrite'>,
  game: SavedGame,
  { stored, writer }: { readonly stored?: Extent; readonly writer?: string } = {},
): Promise<unknown> {
  const { moves, path, ...head } = game;
  const parts = tx.objectStore('saveParts');
  const from = stored ?? [0, 0];
  return inTurn([
    () => !stored && parts.delete(partsOf(game.id)),
    () =>
      (moves.length > from[0] || path.length > from[1]) &&
      parts.put({
        version: FORMAT_VERSION,
        id: game.id,
        from,
        moves: encodeMoves(moves.slice(from[0])),
        path: encodePath(path.slice(from[1])),
      }),
    () =>
      tx
        .objectStore('saves')
        .put({ ...head, version: FORMAT_VERSION, extent: extentOf(game), writer }),
  ]);
}

export function deleteSave(tx: Transaction<'readwrite'>, id: string): Promise<unknown> {
  return inTurn([
    () => tx.objectStore('saves').delete(id),
    () => tx.objectStore('saveParts').delete(partsOf(id)),
  ]);
}

/** Makes the requests. If one throws, those before it are aborted with nobody left to hear. */
export function inTurn(requests: readonly (() => Promise<unknown> | false)[]): Promise<unknown> {
  return Promise.all(
    requests.map((request) => {
      const reply = Promise.resolve(request());
      reply.catch(() => undefined);
      return reply;
    }),
  );
}
