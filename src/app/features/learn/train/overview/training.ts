import {
  DOCUMENT,
  Injectable,
  Resource,
  Signal,
  computed,
  inject,
  linkedSignal,
  resource,
} from '@angular/core';
import { rxResource, takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { countBy, sumBy } from 'es-toolkit';
import { debounceTime, filter, firstValueFrom, fromEvent, map, merge } from 'rxjs';
import { Clock } from '../../../../platform/clock';
import { GameHistory } from '../../../../storage/game-history';
import { Reads } from '../../../../storage/reads';
import { RecordChanges } from '../../../../storage/record-changes';
import { GameSummary } from '../../../../core/records/schema';
import { valueOf } from '../../../../ui/signals';
import { Solver } from '../../../../workers/solver';
import { LessonProgress } from '../../lessons/lesson-progress';
import { AnswerLog } from '../answer-log';
import { MistakeFinder } from '../mistakes/mistake-finder';
import { Schedule } from '../mistakes/schedule';
import { RushScores } from '../rush/rush-scores';
import { Advice, Losses, weakestTheme } from './advice';

/** Past this many, the count of due mistakes only says "more". */
export const MAX_DUE = 20;
/** How far back the overview looks, in games. The page of mistakes goes all the way. */
const DEPTH = { mistakes: 100, losses: 50 };
const SETTLE_MS = 500;
/** A player who has solved this many puzzles and taken no lesson isn't sent to the first. */
const SOLVED_TO_SKIP_LESSONS = 10;

/** How the player's training stands. Each part is undefined until it is known. */
@Injectable()
export class Training {
  private readonly history = inject(GameHistory);
  private readonly reads = inject(Reads);
  private readonly solver = inject(Solver);
  private readonly schedule = inject(Schedule);
  private readonly finder = inject(MistakeFinder);
  private readonly clock = inject(Clock);
  private readonly lessons = inject(LessonProgress);
  private readonly log = inject(AnswerLog);
  private readonly scores = inject(RushScores);

  private readonly stored = {
    games: rxResource({
      stream: () => this.history.all().pipe(map((games) => this.ifRead(games))),
    }),
    records: resource({ loader: async () => this.ifRead(await this.log.records()) }),
    best: resource({ loader: async () => this.ifRead(await this.scores.best()) }),
  };
  private readonly dueCount = resource({
    params: latest(this.stored.games),
    loader: ({ params, abortSignal }) => this.countDue(params, abortSignal),
  });

  readonly records = latest(this.stored.records);
  readonly bestRush = latest(this.stored.best);
  readonly due = latest(this.dueCount);
  readonly losses = latest(
    resource({ params: latest(this.stored.games), loader: ({ params }) => this.judge(params) }),
  );

  /** A lesson that isn't done, or else the mistakes that are due, or else the weakest theme. */
  readonly advice = computed((): Advice | undefined => {
    const [lesson, records, due] = [this.lessons.next(), this.records(), this.due()];
    const done = this.lessons.done();
    if (!done || !records) return undefined;
    const solved = sumBy(records, ({ right }) => right);
    if (lesson && (done.length || solved < SOLVED_TO_SKIP_LESSONS))
      return { kind: 'lesson', lesson };
    if (due) return { kind: 'mistakes' };
    if (due === undefined && !this.dueCount.error()) return undefined;
    const { theme, tries } = weakestTheme(records, this.losses());
    return { kind: 'theme', theme, isUntried: !tries };
  });

  constructor() {
    const page = inject(DOCUMENT);
    // More falls due while a tab waits in the background.
    const returns$ = fromEvent(page, 'visibilitychange').pipe(filter(() => !page.hidden));
    merge(inject(RecordChanges).changes$, returns$)
      .pipe(debounceTime(SETTLE_MS), takeUntilDestroyed())
      .subscribe(() => Object.values(this.stored).forEach((part) => part.reload()));
  }

  private ifRead<T>(value: T): T | undefined {
    return this.reads.failing() ? undefined : value;
  }

  private async countDue(games: readonly GameSummary[], abortSignal: AbortSignal): Promise<number> {
    const [repeats, now] = [await this.schedule.repeats(), this.clock.date().getTime()];
    const ids = new Set(games.map(({ id }) => id));
    const due = repeats.filter((repeat) => repeat.due <= now && ids.has(repeat.game));
    const count = (await this.finder.confirm(due)).length;
    const asked = new Set(repeats.map(({ id }) => id));
    const search = { games, asked, wanted: MAX_DUE + 1 - count, depth: DEPTH.mistakes };
    return count + (await this.finder.find({ ...search, abortSignal })).length;
  }

  private async judge(games: readonly GameSummary[]): Promise<Losses> {
    const lost = games.filter(({ result }) => result === 'lost').slice(0, DEPTH.losses);
    const logs = await this.history.logs(lost.map(({ id }) => id));
    if (!logs.length) return { all: 0, byTheme: {} };
    const themes = await firstValueFrom(this.solver.run('lossThemes', logs));
    const avoidable = themes.filter((theme) => theme !== undefined);
    return { all: themes.length, byTheme: countBy(avoidable, (theme) => theme) };
  }
}

/** Keeps the last value while the next one loads, or when it fails. */
function latest<T>(source: Resource<T | undefined>): Signal<T | undefined> {
  return linkedSignal<T | undefined, T | undefined>({
    source: () => valueOf(source),
    computation: (value, previous) => value ?? previous?.value,
  });
}
