import { Injectable, computed, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { startWith, switchMap } from 'rxjs';
import { GameSummary } from '../../core/records/schema';
import { Today } from '../../platform/today';
import { FinishedGames } from '../../storage/finished-games';
import { RecordChanges } from '../../storage/record-changes';
import { currentStreak, streakUpTo, wonDays } from './streak';

/** The player's daily games, kept up with every tab and with the date. */
@Injectable({ providedIn: 'root' })
export class DailyRecord {
  private readonly finished = inject(FinishedGames);
  private readonly today = inject(Today).day;

  /** Undefined until storage has answered. */
  readonly games = toSignal(
    inject(RecordChanges).changes$.pipe(
      startWith(undefined),
      switchMap(() => this.finished.dailyGames()),
    ),
  );
  readonly wonDays = computed(() => wonDays(this.games() ?? []));
  readonly streak = computed(() => currentStreak(this.wonDays(), this.today()));
  readonly isTodayDone = computed(() => this.wonDays().has(this.today()));

  /** The streak that a game made, which is 0 unless it was won on its own day. */
  streakMadeBy(game: GameSummary): number {
    const [day] = wonDays([game]);
    return day ? streakUpTo(new Set([day, ...this.wonDays()]), day) : 0;
  }
}
