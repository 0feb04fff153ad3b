import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The first of these programs that is on the PATH. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env['PATH'] ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The program that an environment variable names, if it is set. */
export function chosenProgram(variable: string): string | undefined {
  const chosen = process.env[variable];
  if (!chosen) return undefined;
  const path = existsSync(chosen) ? chosen : findProgram(chosen);
  if (!path) throw new Error(`${variable} is "${chosen}", but there is no such file.`);
  return path;
}
