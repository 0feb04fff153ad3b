import { Injectable, computed, inject } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { filter, merge, switchMap } from 'rxjs';
import { GameSummary } from '../../core/records/schema';
import { Today } from '../../platform/today';
import { FinishedGames } from '../../storage/finished-games';
import { Reads } from '../../storage/reads';
import { RecordChanges } from '../../storage/record-changes';
import { SavedGames } from '../../storage/saved-games';
import { begunDays, currentStreak, streakUpTo, wonDays } from './streak';

/** The player's daily games, kept up with every tab and with the date. */
@Injectable({ providedIn: 'root' })
export class DailyRecord {
  private readonly finished = inject(FinishedGames);
  private readonly today = inject(Today).day;
  private readonly reads = inject(Reads);
  private readonly saves = inject(SavedGames);
  private readonly stored = toSignal(
    merge(inject(RecordChanges).changes$, toObservable(this.today)).pipe(
      switchMap(() => Promise.all([this.finished.dailyGames(), this.saves.list()])),
      filter(() => !this.reads.failing()),
    ),
  );

  /** Undefined until storage has answered. */
  readonly games = computed(() => this.stored()?.[0]);
  readonly isUnread = computed(() => !this.games() && this.reads.failing());
  readonly wonDays = computed(() => wonDays(this.games() ?? []));
  readonly streak = computed(() =>
    currentStreak(this.wonDays(), this.today(), begunDays(this.stored()?.[1] ?? [])),
  );
  readonly isTodayDone = computed(() => this.wonDays().has(this.today()));

  /** The streak that a game made, which is 0 unless it was won on its own day. */
  streakMadeBy(game: GameSummary): number {
    const [day] = wonDays([game]);
    return day ? streakUpTo(new Set([day, ...this.wonDays()]), day) : 0;
  }
}
