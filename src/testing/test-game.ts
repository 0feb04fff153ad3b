import { DestroyRef } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { FLAG } from '../app/core/engine/cell';
import { Announcer } from '../app/game/speech/announcer';
import { Autosave } from '../app/game/saving/autosave';
import { GameService } from '../app/game/game-service';
import { GameStore } from '../app/game/game-store';
import { PlayLink } from '../app/game/links/addresses';
import { Recorder } from '../app/game/saving/result-saver';
import { Round } from '../app/game/live-game';
import { Rounds } from '../app/game/game-source';
import { Turns } from '../app/game/transitions';
import { SettingsStore } from '../app/settings/settings-store';
import { Fakes, startApp } from './app';
import { DrawnMove, gameOf, picture } from './boards';
import { Pointers } from './pointers';

/** The link to a board drawn with `*` for a mine. */
export function linkTo(drawing: readonly string[]): PlayLink {
  const { rules, layout } = gameOf(drawing);
  const { rows, cols, mines } = rules;
  return { spec: { rows, cols, mines }, layout: layout ?? undefined };
}

/** The game's services, wired as the play page wires them, without its components. */
export class LiveGame {
  readonly store = TestBed.inject(GameStore);
  readonly settings = TestBed.inject(SettingsStore);
  readonly rounds = TestBed.inject(Rounds);
  readonly turns = TestBed.inject(Turns);
  readonly recorder = TestBed.inject(Recorder);
  readonly pointers: Pointers;

  private constructor(
    readonly clock: Fakes['clock'],
    readonly workers: Fakes['workers'],
  ) {
    TestBed.inject(Autosave);
    TestBed.inject(Announcer);
    this.pointers = new Pointers(clock);
    const playing = TestBed.inject(GameService).connect(this.pointers).subscribe();
    TestBed.inject(DestroyRef).onDestroy(() => {
      playing.unsubscribe();
      this.pointers.host.remove();
    });
  }

  /** Opens the link and makes the moves. Calling it again is a reload. */
  static async open(link: PlayLink, ...moves: DrawnMove[]): Promise<LiveGame> {
    const { clock, workers } = await startApp();
    const game = new LiveGame(clock, workers);
    await game.rounds.show(link, false);
    game.play(...moves);
    return game;
  }

  get round(): Round {
    const round = this.store.round();
    if (!round) throw new Error('No game is shown.');
    return round;
  }

  get picture(): string[] {
    return picture(this.round.position);
  }

  get spoken(): string | undefined {
    return document.querySelector('[aria-live]')?.textContent;
  }

  play(...moves: DrawnMove[]): void {
    for (const move of moves) this.turns.play(move(this.round.position), this.clock.now());
  }

  /** Opens every safe cell of a board whose mines are laid. */
  win(): void {
    const { layout, cells } = this.round.position;
    layout?.forEach((mine, cell) => {
      if (mine) return;
      if (cells[cell] === FLAG) this.turns.play({ kind: 'mark', cell }, this.clock.now());
      this.turns.play({ kind: 'open', cell }, this.clock.now());
    });
  }
}
