import * as v from 'valibot';
import { GAME_VERSION } from '../core/engine/game';
import { decodeMoves, decodePath, encodeMoves, encodePath } from '../core/formats/move-codec';
import { FORMAT_VERSION, GameLog, logSchema, packedVersionSchema } from '../core/records/schema';
import type { LogRow } from './stores';

export const bytesSchema = v.custom<Uint8Array>((value) => ArrayBuffer.isView(value));

const compactSchema = v.looseObject({
  version: packedVersionSchema,
  moves: bytesSchema,
  path: v.optional(bytesSchema),
});

export function encodeLog({ id, rules, layout, moves, path }: GameLog): LogRow {
  const row = { version: FORMAT_VERSION, id, rules, layout, moves: encodeMoves(moves) } as const;
  return path.length ? { ...row, path: encodePath(path) } : row;
}

/** Reads a row of any version. Returns undefined for one that is damaged or newer. */
export function decodeLog(row: unknown): GameLog | undefined {
  const log = v.is(compactSchema, row)
    ? {
        ...row,
        version: GAME_VERSION,
        moves: decodeMoves(row.moves),
        path: row.path ? decodePath(row.path) : [],
      }
    : row;
  return v.is(logSchema, log) ? (log as GameLog) : undefined;
}
