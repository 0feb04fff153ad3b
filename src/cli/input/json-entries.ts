import * as v from 'valibot';
import { Result } from '../../app/core/result';
import { jsonValues } from './json-values';

/** One item of a file. Without an `id` of its own it gets its place there, counted from 1. */
export type Entry<T> = { readonly id: string | number } & Result<T, string>;

export interface Entries<T> {
  readonly count: number;
  /** Each is made when it is asked for, since a file may hold millions. */
  readonly entries: Iterable<Entry<T>>;
}

const Named = v.object({ id: v.union([v.string(), v.number()]) });

/** Reads each JSON value of a trimmed text. `items` is what a message calls them. */
export function readEntries<T>(
  text: string,
  items: string,
  read: (value: unknown) => Result<T, string>,
): Result<Entries<T>, string> {
  const json = jsonValues(text);
  if ('error' in json) return json;
  const { count, values } = json.value;
  if (!count) return { error: `The file holds no ${items}.` };
  function* entries(): Generator<Entry<T>> {
    let place = 0;
    for (const parsed of values) {
      place++;
      if ('error' in parsed) yield { id: place, ...parsed };
      else yield { id: v.is(Named, parsed.value) ? parsed.value.id : place, ...read(parsed.value) };
    }
  }
  return { value: { count, entries: entries() } };
}
