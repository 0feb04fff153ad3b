import { readFileSync } from 'node:fs';
import { FROZEN_V1 } from './frozen-v1';

/** A backup of `FROZEN_V1`, exactly as format version 1 wrote it. Never edit that file. */
export const FROZEN_V1_BACKUP = readFileSync('src/testing/frozen-v1-backup.txt', 'utf8');

/** A backup with every field of format version 2. Never edit that file. */
export const FROZEN_V2_BACKUP = readFileSync('src/testing/frozen-v2-backup.txt', 'utf8');
export const FROZEN_V3_BACKUP = readFileSync('src/testing/frozen-v3-backup.txt', 'utf8');

/** The frozen version 1 save as it is read: whole, and with the source that its slot stood for. */
export const UPGRADED_V1_SAVES = FROZEN_V1.saves.map((save) => ({
  ...save,
  origin: { ...save.origin, source: { kind: 'level' } as const },
}));

/** The frozen version 1 backup with some of its members replaced, or removed with `undefined`. */
export function backupWith(members: Readonly<Record<string, unknown>>): string {
  return JSON.stringify({ ...(JSON.parse(FROZEN_V1_BACKUP) as object), ...members });
}
