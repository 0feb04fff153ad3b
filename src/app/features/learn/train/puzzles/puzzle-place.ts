import * as v from 'valibot';
import { recall, remember } from '../../../../platform/tab-memory';
import { PuzzleLink } from './puzzle-link';
import { freshSeed } from './puzzle-maker';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const schema = v.object({
  seed: v.string(),
  index: count,
  tally: v.object({ right: count, tries: count }),
  choice: v.optional(v.object({ isRight: v.boolean(), cell: v.optional(count) })),
});

/** Where this tab is in a run of puzzles, kept for Back and for a reload. */
export type PuzzlePlace = v.InferOutput<typeof schema>;

/** A seeded link changes its number as the run goes on. Any other stays as it is. */
const keyOf = ({ theme, seed, index }: PuzzleLink): string =>
  `minesweeper.puzzles.${JSON.stringify([theme, seed ?? index])}`;

export function placeAt(link: PuzzleLink): PuzzlePlace {
  const { seed, index } = link;
  const kept = recall(keyOf(link), schema);
  if (kept && (!seed || kept.index === index)) return kept;
  return { seed: seed ?? freshSeed(), index, tally: kept?.tally ?? { right: 0, tries: 0 } };
}

export function keepPlace(link: PuzzleLink, place: PuzzlePlace): void {
  remember(keyOf(link), place);
}
