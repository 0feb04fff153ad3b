import { Injectable, inject } from '@angular/core';
import * as v from 'valibot';
import { Progress } from '../../../../storage/progress';

const PREFIX = 'rush/';
const scoreSchema = v.object({ score: v.pipe(v.number(), v.integer(), v.minValue(0)) });

/** A row for each score reached, since a single row would lose the best to a later, lower one. */
@Injectable({ providedIn: 'root' })
export class RushScores {
  private readonly progress = inject(Progress);

  /** 0 before the first right answer. */
  async best(): Promise<number> {
    const rows = await this.progress.list(PREFIX, scoreSchema);
    return [...rows.values()].reduce((best, { score }) => Math.max(best, score), 0);
  }

  add(score: number): void {
    void this.progress.put(PREFIX + score, { score });
  }
}
