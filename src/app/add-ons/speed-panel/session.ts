import { Injectable, computed, inject, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import * as v from 'valibot';
import { hadHelp } from '../../core/engine/game';
import type { Origin } from '../../core/variants/origin';
import { isOwnGame } from '../../core/variants/origin';
import { GameEvent, GameStore, LiveGame } from '../../game';
import { Clock } from '../../platform/clock';
import { recall, remember } from '../../platform/tab-memory';
import { SESSION_RESULTS, SessionGame, Tally, tallyWith, totalsOf } from './session-totals';

const GAMES_KEY = 'minesweeper.session';
const PLAYED_KEY = `${GAMES_KEY}.playedAt`;
const EARLIER_KEY = `${GAMES_KEY}.earlier`;
/** Older games are only tallied, so Undo can no longer correct their count. */
const RECENT_GAMES = 100;
/** A longer break ends the session. */
const BREAK_MS = 30 * 60_000;
/** How far the stored time of the last move may lag, so that a click seldom writes it. */
const LAG_MS = 10_000;

const gamesSchema: v.GenericSchema<SessionGame[]> = v.array(
  v.object({
    id: v.string(),
    series: v.string(),
    result: v.picklist(SESSION_RESULTS),
    timeMs: v.number(),
    hadHelp: v.boolean(),
  }),
);

const talliesSchema: v.GenericSchema<Partial<Record<string, Tally>>> = v.record(
  v.string(),
  v.object({
    begun: v.number(),
    abandoned: v.number(),
    won: v.number(),
    bestMs: v.optional(v.number()),
    lastMs: v.array(v.number()),
  }),
);

/** A retry shares its level's slot, but its time says nothing of the player's form. */
const seriesOf = ({ slot, known }: Origin): string => slot + (known ? ' known' : '');

/** The games of this tab since the last long break. It outlasts a reload. */
@Injectable()
export class Session {
  private readonly store = inject(GameStore);
  private readonly clock = inject(Clock);
  private readonly games = signal<readonly SessionGame[]>(recall(GAMES_KEY, gamesSchema) ?? []);
  /** By series. */
  private readonly earlier = signal(recall(EARLIER_KEY, talliesSchema) ?? {});
  private readonly series = computed(() => {
    const origin = this.store.origin();
    return origin && seriesOf(origin);
  });
  private playedAt = recall(PLAYED_KEY, v.number()) ?? 0;

  /** Of the games like the one on the screen. */
  readonly totals = computed(() =>
    totalsOf(
      this.games().filter(({ series }) => series === this.series()),
      this.earlier()[this.series() ?? ''],
    ),
  );

  constructor() {
    this.endAfterBreak();
    this.store
      .on('started', 'restored', 'moved', 'discarded')
      .pipe(takeUntilDestroyed())
      .subscribe((event) => this.hear(event));
  }

  startOver(): void {
    this.keep([]);
    this.keepEarlier({});
  }

  private hear(event: GameEvent): void {
    this.endAfterBreak();
    const { game } = event;
    const { status } = game.position;
    if (status === 'ready' || !isOwnGame(game.origin)) return;
    if (event.type === 'moved') {
      this.notePlay();
      if (status !== 'playing') this.note(game, status);
      else if (this.games().at(-1)?.id !== game.log.id) this.note(game, 'unfinished');
    } else if (event.type === 'discarded' && status === 'playing') {
      if (this.games().some(({ id }) => id === game.log.id)) this.note(game, 'abandoned');
    } else if (event.type === 'restored' && event.cause === 'restart') {
      // Undo brings a game back under a new id, with its clock where it stopped.
      const earlier = this.games().findLast(
        ({ result, timeMs }) => result === 'abandoned' && timeMs === game.bankedMs,
      );
      this.note(game, 'unfinished', earlier?.id);
    }
  }

  private note(game: LiveGame, result: SessionGame['result'], replaces = game.log.id): void {
    const others = this.games().filter(({ id }) => id !== replaces);
    const facts = {
      series: seriesOf(game.origin),
      timeMs: game.bankedMs,
      hadHelp: hadHelp(game.log),
    };
    this.keep([...others, { id: game.log.id, result, ...facts }]);
    this.tallyOldest();
  }

  private tallyOldest(): void {
    const ended = this.games().filter(({ result }) => result !== 'unfinished');
    if (ended.length <= RECENT_GAMES) return;
    const [oldest, earlier] = [ended[0], this.earlier()];
    this.keepEarlier({ ...earlier, [oldest.series]: tallyWith(earlier[oldest.series], oldest) });
    this.keep(this.games().filter((game) => game !== oldest));
  }

  private notePlay(): void {
    if (this.idleMs() < LAG_MS) return;
    this.playedAt = this.clock.date().getTime();
    remember(PLAYED_KEY, this.playedAt);
  }

  private endAfterBreak(): void {
    if (this.games().length && this.idleMs() > BREAK_MS) this.startOver();
  }

  /** The system's clock may have been set back. */
  private idleMs(): number {
    return Math.abs(this.clock.date().getTime() - this.playedAt);
  }

  private keep(games: readonly SessionGame[]): void {
    this.games.set(games);
    remember(GAMES_KEY, games);
  }

  private keepEarlier(tallies: Partial<Record<string, Tally>>): void {
    this.earlier.set(tallies);
    remember(EARLIER_KEY, tallies);
  }
}
