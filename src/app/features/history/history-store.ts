import { DOCUMENT, Injectable, computed, inject, signal } from '@angular/core';
import { takeUntilDestroyed, toSignal } from '@angular/core/rxjs-interop';
import { ActivatedRoute, Router } from '@angular/router';
import { isEqual, mapValues, partition } from 'es-toolkit';
import { Translator } from '../../i18n/translator';
import {
  Observable,
  ReplaySubject,
  defer,
  delay,
  fromEvent,
  map,
  of,
  startWith,
  switchMap,
  take,
} from 'rxjs';
import { GameHistory, newestFirst } from '../../storage/game-history';
import { Reads } from '../../storage/reads';
import { RecordChanges } from '../../storage/record-changes';
import { GameSummary } from '../../core/records/schema';
import { FilterName, matches, readQuery } from './list/filter';
import { NEWEST_FIRST, sorted } from './list/sorting';
import { HistoryMemory } from './history-memory';
import { sideKindOf } from './statistics/totals';

/** Reading thousands of games keeps the page busy, so the first rows get this long to be drawn. */
const HEAD_START_MS = 100;

/** The games, the filter and order that the address holds, and deleting. It lives as long as the page. */
@Injectable()
export class HistoryStore {
  private readonly history = inject(GameHistory);
  private readonly reads = inject(Reads);
  private readonly removed = inject(HistoryMemory).removed;
  private readonly router = inject(Router);
  private readonly document = inject(DOCUMENT);
  private readonly language = inject(Translator).language;
  private readonly loaded = signal<readonly GameSummary[] | undefined>(undefined);
  private readonly newest = signal<readonly GameSummary[]>([]);
  private readonly viewShown$ = new ReplaySubject<void>(1);
  private readonly query = toSignal(inject(ActivatedRoute).queryParams.pipe(map(readQuery)), {
    requireSync: true,
  });
  private readonly matching = computed(() =>
    this.all().filter((game) => matches(this.filter(), game)),
  );
  /** The statistics ignore the result filter, which would make a win rate meaningless. */
  private readonly countedAndApart = computed(() => {
    const filter = { ...this.filter(), result: 'all' } as const;
    const countedKind = filter.mode === 'daily' ? 'daily' : undefined;
    const games = this.all().filter((game) => matches(filter, game));
    return partition(games, (game) => sideKindOf(game) === countedKind);
  });

  /** Whether the last reading failed, so that an empty list proves nothing. */
  readonly isUnread = signal(false);
  readonly isReady = computed(() => this.loaded() !== undefined);
  readonly isEmpty = computed(() => this.loaded()?.length === 0);
  readonly all = computed(() => this.loaded() ?? []);
  readonly filter = computed(() => this.query().filter, { equal: isEqual });
  readonly sort = computed(() => this.query().sort);
  readonly wrongFilters = computed(() => this.query().wrong);
  readonly listed = computed(() => sorted(this.matching(), this.sort(), this.language()));
  /** The list, or its true start while the rest is being read. */
  readonly rows = computed(() => {
    if (this.isReady() || this.sort() !== NEWEST_FIRST) return this.listed();
    return this.newest().filter((game) => matches(this.filter(), game));
  });
  readonly isFiltered = computed(() => this.listed().length < this.all().length);
  /** What the statistics count, newest first. */
  readonly counted = computed(() => this.countedAndApart()[0]);
  /** The practice, races and dailies that they leave out. */
  readonly apart = computed(() => this.countedAndApart()[1]);
  /** Latest last. */
  readonly deleted = computed(() => this.removed().map(({ summary }) => summary));

  constructor() {
    inject(RecordChanges)
      .changes$.pipe(
        switchMap(() => this.onceInView()),
        startWith(null),
        switchMap(() => (this.isReady() ? of(null) : this.showNewest())),
        switchMap(() => this.history.all()),
        takeUntilDestroyed(),
      )
      .subscribe((games) => {
        this.isUnread.set(this.reads.failing());
        this.loaded.set(this.isUnread() && !games.length ? this.all() : games);
      });
  }

  noteViewShown(): void {
    this.viewShown$.next();
  }

  choose(choices: Partial<Record<FilterName, string>>): void {
    this.show({ ...this.filter(), ...choices }, this.sort());
  }

  sortBy(sort: string): void {
    this.show(this.filter(), sort);
  }

  /** Returns whether the game was deleted. The list changes without waiting to be read again. */
  async delete(id: string): Promise<boolean> {
    const game = await this.history.remove(id);
    if (!game) return false;
    this.removed.update((games) => [...games, game]);
    const isKept = (other: GameSummary): boolean => other.id !== id;
    this.newest.update((games) => games.filter(isKept));
    this.loaded.update((games) => games?.filter(isKept));
    return true;
  }

  /** Returns the game that came back. */
  async undo(): Promise<GameSummary | undefined> {
    const game = this.removed().at(-1);
    if (!game) return undefined;
    this.removed.update((games) => games.slice(0, -1));
    if (!(await this.history.restore(game))) {
      this.removed.update((games) => [...games, game]);
      return undefined;
    }
    this.loaded.update(
      (games) =>
        games &&
        [game.summary, ...games.filter(({ id }) => id !== game.summary.id)].sort(newestFirst),
    );
    return game.summary;
  }

  /** Replaces the address, so that Back leaves the page and doesn't step through old filters. */
  private show(filter: Record<FilterName, string>, sort: string): void {
    const queryParams = {
      ...mapValues(filter, (value) => (value === 'all' ? null : value)),
      sort: sort === NEWEST_FIRST ? null : sort,
    };
    void this.router.navigate([], { queryParams, queryParamsHandling: 'merge', replaceUrl: true });
  }

  /** Emits when it is time to read the rest. */
  private showNewest(): Observable<unknown> {
    return defer(() => this.history.newest()).pipe(
      switchMap((games) => {
        this.newest.set(games);
        return this.rows().length ? this.viewShown$.pipe(take(1), delay(HEAD_START_MS)) : of(null);
      }),
    );
  }

  /** A tab in the background must not read every game again each time that one ends. */
  private onceInView(): Observable<unknown> {
    if (this.document.visibilityState !== 'hidden') return of(null);
    return fromEvent(this.document, 'visibilitychange').pipe(take(1));
  }
}
