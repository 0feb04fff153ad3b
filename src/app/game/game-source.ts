import { Injectable, inject } from '@angular/core';
import { Game } from '../core/engine/game';
import { Clock } from '../platform/clock';
import { KnownBoard } from '../storage/schema';
import { SavedGames } from '../storage/saved-games';
import { Dealer } from './game-factory';
import { GameEvents } from './game-events';
import { GameStore } from './game-store';
import { PlayLink } from './links/addresses';
import { Round, withClockRunning } from './live-game';
import { Turns } from './transitions';

/** Decides which round is on the screen. */
@Injectable({ providedIn: 'root' })
export class Rounds {
  private readonly store = inject(GameStore);
  private readonly events = inject(GameEvents);
  private readonly dealer = inject(Dealer);
  private readonly turns = inject(Turns);
  private readonly saves = inject(SavedGames);
  private readonly clock = inject(Clock);
  private practice?: { readonly game: Game; readonly known: KnownBoard };
  private latestRequest?: object;

  /** Shows the link's unfinished game, paused, or else a new one. */
  async show(link: PlayLink, takeFocus: boolean): Promise<void> {
    const practice = this.practice?.game.layout === link.layout ? this.practice : undefined;
    this.practice = undefined;
    this.putAway();
    const request = (this.latestRequest = {});
    this.store.update({ link });
    const saved = await this.dealer.resume(link);
    const round = practice
      ? this.dealer.practice(link, practice.game, practice.known)
      : (saved ?? (await this.dealer.first(link).catch(() => undefined)));

    if (request !== this.latestRequest) {
      if (saved) this.saves.release(saved.game.id);
    } else if (!round) {
      this.store.update({ round, phase: 'broken' });
    } else {
      if (saved && practice) void this.saves.discard(saved.game.id);
      if (takeFocus || round === saved) this.store.requestFocus();
      this.deal(round, round === saved ? 'paused' : 'live');
      this.turns.setQuestionMarks(this.dealer.questionMarksFor(link));
    }
  }

  /** Makes the next link to this game's board go on from its last move. */
  preparePractice(game: Game, known: 'practice' | 'file'): void {
    this.practice = { game, known };
  }

  restart(): void {
    this.replace((link, round) => this.dealer.next(link, round));
  }

  retry(): void {
    this.replace((link, round) => this.dealer.retry(link, round));
  }

  /** Saves the game for later and empties the screen. */
  leave(): void {
    this.putAway();
    this.latestRequest = undefined;
    this.store.clear();
  }

  private replace(make: (link: PlayLink, round: Round) => Round): void {
    const [link, round] = [this.store.link(), this.store.round()];
    if (!link || !round || this.store.phase() === 'loading') return;
    this.events.emit({ type: 'dropped', round });
    this.store.requestFocus();
    this.deal(make(link, round), 'live');
  }

  private deal(stopped: Round, phase: 'live' | 'paused'): void {
    const round = phase === 'live' ? withClockRunning(stopped, this.clock.now()) : stopped;
    this.store.update({ round, phase, cursor: round.origin.start ?? 0 });
    this.events.emit({ type: 'dealt', round });
  }

  /** The old board stays in sight until the next is ready, which avoids a flash. */
  private putAway(): void {
    const wasShown = this.store.phase() !== 'loading';
    const round = this.turns.stopClock(this.clock.now()) ?? this.store.round();
    this.store.update({ phase: 'loading' });
    if (round && wasShown) this.events.emit({ type: 'left', round });
  }
}
