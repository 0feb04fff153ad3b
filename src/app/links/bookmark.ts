import * as v from 'valibot';
import { LOGIC_LEVELS, MODES } from '../core/engine/levels';

const schema = v.object({
  game: v.optional(v.string()),
  /** The mode setting, where the address leaves the mode to it. */
  mode: v.optional(v.picklist(MODES)),
  logic: v.optional(v.picklist(LOGIC_LEVELS)),
  /** The address gives a board whose mines the player has seen. */
  isPractice: v.optional(v.literal(true)),
  /** The date of a daily game under way, which outlasts midnight. */
  day: v.optional(v.pipe(v.string(), v.isoDate())),
});

/** What an entry of the browser's history holds beside its address, for Back and reload. */
export type Bookmark = v.InferOutput<typeof schema>;

export function bookmarkIn(state: unknown): Bookmark {
  return v.parse(v.fallback(schema, {}), state);
}
