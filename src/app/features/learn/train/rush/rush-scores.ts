import { Injectable, inject } from '@angular/core';
import * as v from 'valibot';
import type { Theme } from '../../../../core/solver/puzzles/themes';
import { Progress } from '../../../../storage/progress';

const prefixOf = (theme?: Theme): string => (theme ? `rush-${theme}/` : 'rush/');
const scoreSchema = v.object({
  score: v.pipe(v.number(), v.integer(), v.minValue(0)),
  /** The seed of the run that reached it first. */
  run: v.optional(v.string()),
});

/** A row for each score reached, since a single row would lose the best to a later, lower one. */
@Injectable({ providedIn: 'root' })
export class RushScores {
  private readonly progress = inject(Progress);

  /** 0 before the first right answer. */
  async best(exceptRun?: string, theme?: Theme): Promise<number> {
    const rows = await this.progress.list(prefixOf(theme), scoreSchema);
    return [...rows.values()]
      .filter(({ run }) => !run || run !== exceptRun)
      .reduce((best, { score }) => Math.max(best, score), 0);
  }

  /** Reads the best afresh, since another tab may have raised it. */
  async addIfBest(score: number, run: string, theme?: Theme): Promise<void> {
    if (score <= (await this.best(run, theme))) return;
    await this.progress.put(prefixOf(theme) + score, { score, run });
  }
}
