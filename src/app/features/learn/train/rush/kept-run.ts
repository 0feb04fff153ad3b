import { inject } from '@angular/core';
import { Router } from '@angular/router';
import * as v from 'valibot';
import type { Theme } from '../../../../core/solver/puzzles/themes';
import { recall, remember } from '../../../../platform/tab-memory';

const keyOf = (theme?: Theme): string => `minesweeper.rush${theme ? `.${theme}` : ''}`;
const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const schema = v.object({
  seed: v.string(),
  score: count,
  misses: v.array(v.object({ index: count, cell: v.optional(count) })),
  /** Absent until the clock starts. */
  msLeft: v.optional(v.number()),
});

/** This tab's latest rush. Its seed makes the puzzles again. */
export type KeptRun = v.InferOutput<typeof schema>;

export const keepRun = (run: KeptRun, theme?: Theme): void => remember(keyOf(theme), run);

/** The run that Back or a reload returns to. A link starts a new one. */
export function injectKeptRun(theme?: Theme): KeptRun | undefined {
  const router = inject(Router);
  const arrival = router.currentNavigation() ?? router.lastSuccessfulNavigation();
  const isReturn = !arrival?.previousNavigation || arrival.trigger === 'popstate';
  return isReturn ? recall(keyOf(theme), schema) : undefined;
}
