import * as v from 'valibot';
import { LOGIC_LEVELS } from '../core/engine/levels';
import { MODES } from '../core/variants/mode-table';

const schema = v.object({
  game: v.optional(v.string()),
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
