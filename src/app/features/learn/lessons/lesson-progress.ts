import { Injectable, computed, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { Subject, filter, map, merge, startWith, switchMap } from 'rxjs';
import * as v from 'valibot';
import { Progress } from '../../../storage/progress';
import { Reads } from '../../../storage/reads';
import { RecordChanges } from '../../../storage/record-changes';
import { LESSON_IDS, LessonId } from './lesson-list';

const PREFIX = 'lesson/';
const doneSchema = v.object({ done: v.literal(true) });

/** Which lessons are done. It follows other tabs and imported backups. */
@Injectable({ providedIn: 'root' })
export class LessonProgress {
  private readonly progress = inject(Progress);
  private readonly reads = inject(Reads);
  private readonly finished = new Subject<void>();

  /** In the lessons' order, and undefined until storage has answered. */
  readonly done = toSignal(
    merge(inject(RecordChanges).changes$, this.finished).pipe(
      startWith(undefined),
      switchMap(() => this.progress.list(PREFIX, doneSchema)),
      filter(() => !this.reads.failing()),
      map((rows): readonly LessonId[] => LESSON_IDS.filter((id) => rows.has(PREFIX + id))),
    ),
  );

  readonly isUnread = computed(() => !this.done() && this.reads.failing());

  /** The first lesson that isn't done, or undefined when all are. */
  readonly next = computed(() => LESSON_IDS.find((id) => !this.done()?.includes(id)));

  finish(id: LessonId): void {
    void this.progress.put(PREFIX + id, { done: true });
    this.finished.next();
  }
}
