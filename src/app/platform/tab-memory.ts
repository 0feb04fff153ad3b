import * as v from 'valibot';

/** What this tab noted under the key, before a reload too. Undefined if that is missing or unfit. */
export function recall<T>(key: string, schema: v.GenericSchema<T>): T | undefined {
  try {
    return v.parse(schema, JSON.parse(sessionStorage.getItem(key) ?? ''));
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // The note then lasts until a reload. It only points at games, so none is lost.
  }
}
