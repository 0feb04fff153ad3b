import { Injectable, inject } from '@angular/core';
import { median } from 'es-toolkit';
import { v4 as newId } from 'uuid';
import * as v from 'valibot';
import { THEMES, Theme } from '../../../core/solver/puzzles/themes';
import { Clock } from '../../../platform/clock';
import { Progress } from '../../../storage/progress';
import type { Answer } from './question/question';

const PREFIX = 'answers/';
const ANSWERS_PER_ROW = 50;
/** A theme is judged by this many of its latest answers, so that getting better shows. */
export const RECENT_ANSWERS = 20;

const entrySchema = v.object({
  theme: v.string(),
  at: v.number(),
  right: v.boolean(),
  ms: v.pipe(v.number(), v.minValue(0)),
});
type Entry = v.InferOutput<typeof entrySchema>;

export interface ThemeRecord {
  readonly theme: Theme;
  readonly tries: number;
  /** Without a hint. */
  readonly right: number;
  /** The median time of the right answers. */
  readonly ms?: number;
}

/** Every answer to a puzzle. Each visit writes rows of its own, so no tab or backup undoes any. */
@Injectable({ providedIn: 'root' })
export class AnswerLog {
  private readonly progress = inject(Progress);
  private readonly clock = inject(Clock);
  private row = { id: newId(), entries: [] as readonly Entry[] };

  add({ question: { theme }, isRight, hinted, ms }: Answer): void {
    if (!theme) return;
    if (this.row.entries.length === ANSWERS_PER_ROW) this.row = { id: newId(), entries: [] };
    const entry = { theme, at: this.clock.date().getTime(), right: isRight && !hinted, ms };
    this.row.entries = [...this.row.entries, entry];
    void this.progress.put(PREFIX + this.row.id, this.row.entries);
  }

  /** One for each theme, in their order. */
  async records(): Promise<ThemeRecord[]> {
    const rows = await this.progress.list(PREFIX, v.array(entrySchema));
    const entries = [...rows.values()].flat().sort((a, b) => a.at - b.at);
    return THEMES.map((theme) => {
      const recent = entries.filter((entry) => entry.theme === theme).slice(-RECENT_ANSWERS);
      const times = recent.filter(({ right }) => right).map(({ ms }) => ms);
      const ms = times.length ? median(times) : undefined;
      return { theme, tries: recent.length, right: times.length, ms };
    });
  }
}
