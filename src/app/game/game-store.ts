import { computed } from '@angular/core';
import { patchState, signalStore, withComputed, withMethods, withState } from '@ngrx/signals';
import { wholeSeconds } from '../i18n/format';
import { Press, sunkCells } from '../core/input/press';
import { moodOf } from '../ui/face';
import { PlayLink } from './links/addresses';
import { Round, elapsedMs } from './live-game';

/** Only a `live` game takes moves. `unfound` is a no-guess search that gave up. */
export type Phase = 'loading' | 'live' | 'paused' | 'searching' | 'unfound' | 'broken';

/** Wrapped in an object that is replaced whole, so that asking twice acts twice. */
export interface FocusRequest {
  readonly cell?: number;
}

interface GameState {
  readonly link: PlayLink | undefined;
  readonly round: Round | undefined;
  readonly phase: Phase;
  /** How much of a no-guess search is done, from 0 to 1. */
  readonly searched: number;
  readonly press: Press | undefined;
  readonly flagMode: boolean;
  readonly cursor: number;
  readonly focusRequest: FocusRequest | undefined;
  /** The time stamp that the timer shows. */
  readonly tickedAt: number;
  /** The address that other pages lead back to. */
  readonly wayBack: string;
}

const NO_GAME: GameState = {
  link: undefined,
  round: undefined,
  phase: 'loading',
  searched: 0,
  press: undefined,
  flagMode: false,
  cursor: 0,
  focusRequest: undefined,
  tickedAt: 0,
  wayBack: '/',
};

export const GameStore = signalStore(
  { providedIn: 'root' },
  withState(NO_GAME),
  withComputed(({ round, phase, press, tickedAt }) => {
    const position = computed(() => round()?.position);
    const status = computed(() => position()?.status);
    const livePress = computed(() => (phase() === 'live' ? press() : undefined));
    return {
      position,
      status,
      running: computed(() => round()?.runningSince !== undefined),
      mood: computed(() => moodOf(status() ?? 'ready', livePress() !== undefined)),
      sunk: computed(() => {
        const shown = position();
        return shown ? sunkCells(shown, livePress()) : [];
      }),
      seconds: computed(() => {
        const current = round();
        return current ? wholeSeconds(elapsedMs(current, tickedAt())) : 0;
      }),
    };
  }),
  withMethods((store) => ({
    update(changes: Partial<GameState>): void {
      patchState(store, changes);
    },
    /** Puts the keyboard on the board, or on whatever covers it. */
    requestFocus(cell?: number): void {
      patchState(store, { focusRequest: { cell } });
    },
    clear(): void {
      patchState(store, ({ flagMode, wayBack }) => ({ ...NO_GAME, flagMode, wayBack }));
    },
  })),
);
