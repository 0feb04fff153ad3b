import { DOCUMENT, Injectable, computed, inject, signal } from '@angular/core';
import { takeUntilDestroyed, toSignal } from '@angular/core/rxjs-interop';
import { ActivatedRoute, Router } from '@angular/router';
import { Observable, fromEvent, map, of, startWith, switchMap, take } from 'rxjs';
import { GameHistory, newestFirst } from '../../storage/game-history';
import { RecordChanges } from '../../storage/record-changes';
import { GameSummary } from '../../storage/schema';
import { FilterName, matches, readFilter } from './list/filter';
import { HistoryMemory } from './history-memory';
import { isPractice } from './statistics/totals';

/** The games, the filter that the address holds, and deleting. It lives as long as the page. */
@Injectable()
export class HistoryStore {
  private readonly history = inject(GameHistory);
  private readonly removed = inject(HistoryMemory).removed;
  private readonly router = inject(Router);
  private readonly document = inject(DOCUMENT);
  private readonly loaded = signal<readonly GameSummary[] | undefined>(undefined);
  private readonly query = toSignal(inject(ActivatedRoute).queryParams.pipe(map(readFilter)), {
    requireSync: true,
  });

  readonly isReady = computed(() => this.loaded() !== undefined);
  readonly isEmpty = computed(() => this.loaded()?.length === 0);
  readonly all = computed(() => this.loaded() ?? []);
  readonly filter = computed(() => this.query().filter);
  readonly wrongFilters = computed(() => this.query().wrong);
  readonly listed = computed(() => this.all().filter((game) => matches(this.filter(), game)));
  readonly isFiltered = computed(() => this.listed().length < this.all().length);
  /** What the statistics count. Filtering by result would make a win rate meaningless. */
  readonly counted = computed(() => {
    const filter = { ...this.filter(), result: 'all' } as const;
    return this.all().filter((game) => matches(filter, game) && !isPractice(game));
  });
  /** Latest last. */
  readonly deleted = computed(() => this.removed().map(({ summary }) => summary));

  constructor() {
    inject(RecordChanges)
      .changes$.pipe(
        switchMap(() => this.onceInView()),
        startWith(null),
        switchMap(() => this.history.all()),
        takeUntilDestroyed(),
      )
      .subscribe((games) => this.loaded.set(games));
  }

  /** Replaces the address, so that Back leaves the page and doesn't step through old filters. */
  choose(choices: Partial<Record<FilterName, string>>): void {
    const chosen = Object.entries({ ...this.filter(), ...choices });
    void this.router.navigate([], {
      queryParams: Object.fromEntries(chosen.map(([name, to]) => [name, to === 'all' ? null : to])),
      queryParamsHandling: 'merge',
      replaceUrl: true,
    });
  }

  /** Returns whether the game was deleted. The list changes without waiting to be read again. */
  async delete(id: string): Promise<boolean> {
    const game = await this.history.remove(id);
    if (!game) return false;
    this.removed.update((games) => [...games, game]);
    this.loaded.set(this.allBut(id));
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
    this.loaded.set([game.summary, ...this.allBut(game.summary.id)].sort(newestFirst));
    return game.summary;
  }

  private allBut(id: string): GameSummary[] {
    return this.all().filter((game) => game.id !== id);
  }

  /** A tab in the background must not read every game again each time that one ends. */
  private onceInView(): Observable<unknown> {
    if (this.document.visibilityState !== 'hidden') return of(null);
    return fromEvent(this.document, 'visibilitychange').pipe(take(1));
  }
}
