// The ids of the newest games, so that the history can show them before it has read them all.
// An index on the date would do that too, but making one holds a large database up for seconds.
import { attempt, differenceBy, uniq } from 'es-toolkit';
import * as v from 'valibot';
import { Dated, NEWEST_COUNT, NEWEST_KEY, NewestList, newestOf } from './note-newest';

const listSchema: v.GenericSchema<NewestList> = v.object({
  isTrue: v.boolean(),
  games: v.array(v.object({ id: v.string(), endedAt: v.number() })),
});

/** The ids hold every game that ended after `after`. A short history has none, and needs none. */
export function newestIds(): { ids: string[]; after: number } {
  const list = readList();
  if (!list?.isTrue || list.games.length < NEWEST_COUNT) return { ids: [], after: Infinity };
  const after = Math.min(...list.games.map(({ endedAt }) => endedAt));
  return { ids: uniq(list.games.map(({ id }) => id)), after };
}

/** Call it before reading every game, and give them, newest first, to the function it returns. */
export function renewNewest(): (all: readonly Dated[]) => void {
  const before = readList();
  if (!before) writeList({ isTrue: false, games: [] });
  return (all) => {
    const now = readList();
    if (!now) return;
    // The reading may have passed over a game that was stored meanwhile.
    const noted = differenceBy(now.games, before?.games ?? [], keyOf);
    const read = all.slice(0, NEWEST_COUNT);
    const games = newestOf([...noted, ...differenceBy(read, noted, keyOf)]);
    writeList({ isTrue: true, games });
  };
}

const keyOf = ({ id, endedAt }: Dated): string => `${endedAt} ${id}`;

function readList(): NewestList | undefined {
  const read = (): NewestList =>
    v.parse(listSchema, JSON.parse(localStorage.getItem(NEWEST_KEY) ?? ''));
  return attempt(read)[1] ?? undefined;
}

function writeList(list: NewestList): void {
  attempt(() => localStorage.setItem(NEWEST_KEY, JSON.stringify(list)));
}
