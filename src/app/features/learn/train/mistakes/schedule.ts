import { Injectable, inject } from '@angular/core';
import { Rating, State, createEmptyCard, fsrs } from 'ts-fsrs';
import * as v from 'valibot';
import { Clock } from '../../../../platform/clock';
import { Progress } from '../../../../storage/progress';
import type { Answer } from '../question/question';
import { Reads } from '../../../../storage/reads';

const PREFIX = 'mistake/';
/** One short step: a miss comes back in the same sitting, and a right answer in days. */
const SCHEDULER = fsrs({ learning_steps: ['10m'], relearning_steps: ['10m'] });

const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
const instant = v.pipe(whole, v.maxValue(8.64e15));
const repeatSchema = v.object({
  game: v.string(),
  move: whole,
  cell: whole,
  card: v.object({
    due: instant,
    last_review: instant,
    stability: v.pipe(v.number(), v.minValue(0.001)),
    difficulty: v.pipe(v.number(), v.minValue(1), v.maxValue(10)),
    scheduled_days: whole,
    learning_steps: whole,
    reps: whole,
    lapses: whole,
    state: v.enum(State),
  }),
});

/** Where to find a mistake. The position itself stays in its game, and goes with it. */
export interface GameMistake {
  /** The same in a game that plays on from another, and so repeats its moves. */
  readonly id: string;
  readonly game: string;
  readonly move: number;
  readonly cell: number;
}

export interface Repeat extends GameMistake {
  /** Milliseconds since 1970. */
  readonly due: number;
}

/** When each mistake that has been asked comes back. Each has a row, so the later answer wins. */
@Injectable({ providedIn: 'root' })
export class Schedule {
  private readonly progress = inject(Progress);
  private readonly reads = inject(Reads);
  private readonly clock = inject(Clock);

  /** The earliest due comes first. */
  async repeats(): Promise<Repeat[]> {
    const rows = await this.progress.list(PREFIX, repeatSchema);
    return Array.from(rows, ([key, { card, ...mistake }]) => ({
      ...mistake,
      id: key.slice(PREFIX.length),
      due: card.due,
    })).sort((a, b) => a.due - b.due);
  }

  async record(
    { id, game, move, cell }: GameMistake,
    { isRight, hinted }: Pick<Answer, 'isRight' | 'hinted'>,
  ): Promise<void> {
    const before = (await this.progress.get(PREFIX + id, repeatSchema))?.card;
    // A card that can't be read must not be replaced by a new one.
    if (!before && this.reads.failing()) return;
    // The scheduler refuses a time before the last answer, which a changed clock can give.
    const now = Math.max(this.clock.date().getTime(), before?.last_review ?? 0);
    const grade = !isRight ? Rating.Again : hinted ? Rating.Hard : Rating.Good;
    const { card } = SCHEDULER.next({ ...createEmptyCard(now), ...before }, now, grade);
    const stored = { ...card, due: card.due.getTime(), last_review: now };
    void this.progress.put(PREFIX + id, { game, move, cell, card: stored });
  }
}
