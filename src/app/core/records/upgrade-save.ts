import * as v from 'valibot';
import { Source } from '../variants/source-table';
import { rivalSchema } from '../variants/source-variant';

const DISCARDED = 'discarded ';

/** Versions 1 and 2 had no typed source, and said much in the slot alone. */
const oldSaveSchema = v.looseObject({
  layout: v.nullable(v.string()),
  savedAt: v.number(),
  origin: v.looseObject({
    source: v.optional(v.never()),
    slot: v.string(),
    start: v.optional(v.number()),
    daily: v.optional(v.string()),
    rival: v.optional(rivalSchema),
  }),
});

/** An unfinished game of version 1 or 2 as version 3 has it. Anything else is returned as it is. */
export function upgradeSave(save: unknown): unknown {
  if (!v.is(oldSaveSchema, save)) return save;
  const { daily, rival, ...origin } = save.origin;
  const isDiscarded = origin.slot.startsWith(DISCARDED);
  const slot = origin.slot.slice(isDiscarded ? DISCARDED.length : 0);
  const given = { layout: save.layout ?? '', start: origin.start };
  const seed = slot.split(' ').at(3);
  const sourceOf = (): Source => {
    if (daily) return { kind: 'daily', date: daily };
    if (rival) return { kind: 'race', ...given, rival };
    if (slot.startsWith('board ')) return { kind: 'layout', ...given };
    return seed ? { kind: 'seed', seed } : { kind: 'level' };
  };
  return {
    ...save,
    origin: { ...origin, slot, source: sourceOf() },
    ...(isDiscarded && { discardedAt: save.savedAt }),
  };
}
