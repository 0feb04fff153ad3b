import * as v from 'valibot';
import { LOGIC_LEVELS } from '../core/engine/levels';
import { logSchema, originSchema } from '../core/records/schema';
import { MODES } from '../core/variants/mode-table';
import { GameChoice, StartCause, liveGameOf } from '../game';

const schema = v.object({
  game: v.optional(v.string()),
  /** The game that ended here, whole: storage may be failing, and keeps no game from a file. */
  ended: v.optional(v.object({ log: logSchema, origin: originSchema })),
  /** The mode setting, where the address leaves the mode to it. */
  mode: v.optional(v.picklist(MODES)),
  logic: v.optional(v.picklist(LOGIC_LEVELS)),
  /** Until its first move, practice has no saved game to say so. */
  isPractice: v.optional(v.boolean()),
  /** What the address must say too, to lead to the game that is under way. */
  pinned: v.optional(v.record(v.string(), v.string())),
});

/** What an entry of the browser's history holds beside its address, for Back and reload. */
export type Bookmark = v.InferOutput<typeof schema>;

export function bookmarkIn(state: unknown): Bookmark {
  return v.parse(v.fallback(schema, {}), state);
}

/** Chromium keeps an entry's state when its own link is opened again, which asks for a new game. */
const isOpenedAfresh = (): boolean =>
  (performance.getEntriesByType('navigation') as PerformanceNavigationTiming[]).at(0)?.type ===
  'navigate';

/** The game to come back to. */
export function choiceOf({ game: id, ended }: Bookmark, cause: StartCause): GameChoice {
  if (!ended || (cause === 'page-load' && isOpenedAfresh())) return { id };
  const { path, ...log } = ended.log;
  return { id, ended: { ...liveGameOf(log, ended.origin), path: [...path], wasShown: true } };
}
