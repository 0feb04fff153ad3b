import { Injectable, inject } from '@angular/core';
import { median, uniqBy } from 'es-toolkit';
import { v4 as newId } from 'uuid';
import * as v from 'valibot';
import { THEMES, Theme } from '../../../core/solver/puzzles/themes';
import { Clock } from '../../../platform/clock';
import { Progress } from '../../../storage/progress';
import { Answer, Question, idOf } from './question/question';

const PREFIX = 'answers/';
const ANSWERS_PER_ROW = 50;
/** A theme is judged by this many of its latest answers, so that getting better shows. */
export const RECENT_ANSWERS = 20;

const entrySchema = v.object({
  theme: v.string(),
  at: v.number(),
  right: v.boolean(),
  ms: v.pipe(v.number(), v.minValue(0)),
  /** Absent in older entries. */
  puzzle: v.optional(v.string()),
  /** A hint is logged as it is seen, since its answer may come on another day. */
  isHint: v.optional(v.boolean()),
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

  add({ question, isRight, hinted, ms }: Answer): void {
    this.write(question, { right: isRight && !hinted, ms });
  }

  addHint(question: Question): void {
    this.write(question, { right: false, ms: 0, isHint: true });
  }

  /** How far the player has got with a puzzle, on any visit. */
  async pastOf(question: Question): Promise<'new' | 'hinted' | 'answered'> {
    const id = idOf(question);
    const entries = (await this.entries()).filter(({ puzzle }) => puzzle === id);
    if (!entries.length) return 'new';
    return entries.every(({ isHint }) => isHint) ? 'hinted' : 'answered';
  }

  /** One for each theme, in their order. Only the first try at a puzzle counts. */
  async records(): Promise<ThemeRecord[]> {
    const entries = uniqBy(await this.entries(), (entry) => entry.puzzle ?? entry);
    return THEMES.map((theme) => {
      const recent = entries.filter((entry) => entry.theme === theme).slice(-RECENT_ANSWERS);
      const times = recent.filter(({ right }) => right).map(({ ms }) => ms);
      const ms = times.length ? median(times) : undefined;
      return { theme, tries: recent.length, right: times.length, ms };
    });
  }

  private async entries(): Promise<Entry[]> {
    const rows = await this.progress.list(PREFIX, v.array(entrySchema));
    return [...rows.values()].flat().sort((a, b) => a.at - b.at);
  }

  private write(question: Question, outcome: Pick<Entry, 'right' | 'ms' | 'isHint'>): void {
    const { theme } = question;
    if (!theme) return;
    if (this.row.entries.length === ANSWERS_PER_ROW) this.row = { id: newId(), entries: [] };
    const entry = { theme, at: this.clock.date().getTime(), puzzle: idOf(question), ...outcome };
    this.row.entries = [...this.row.entries, entry];
    void this.progress.put(PREFIX + this.row.id, this.row.entries);
  }
}
