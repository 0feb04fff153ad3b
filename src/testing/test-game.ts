import { DestroyRef, EnvironmentInjector, createEnvironmentInjector } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { Router } from '@angular/router';
import { firstValueFrom } from 'rxjs';
import { PLAY_FEATURES } from '../app/add-ons/game-area/play-features';
import { FLAG } from '../app/core/engine/cell';
import { BoardSpec } from '../app/core/engine/levels';
import { GameSource } from '../app/core/variants/source-table';
import { withDaily } from '../app/features/daily/with-daily';
import { GameFeature, GameService, GameStore, LiveGame, provideGame } from '../app/game';
import { SettingsStore } from '../app/settings/settings-store';
import { Fakes, startApp } from './app';
import { DrawnMove, gameOf, picture } from './boards';
import { Pointers } from './pointers';

export const level = (spec: BoardSpec): GameSource => ({ kind: 'level', spec });

/** The source of a board drawn with `*` for a mine. */
export function drawn(drawing: readonly string[]): GameSource & { kind: 'layout' } {
  const { rules, layout } = gameOf(drawing);
  const { rows, cols, mines } = rules;
  return { kind: 'layout', spec: { rows, cols, mines }, layout: layout ?? '' };
}

/** A game as a route provides it, without its components. It has the play page's features. */
export class TestGame {
  readonly injector: EnvironmentInjector;
  readonly store: GameStore;
  readonly settings = TestBed.inject(SettingsStore);
  readonly clock: Fakes['clock'];
  readonly workers: Fakes['workers'];
  readonly pointers: Pointers;

  constructor(fakes: Fakes, features: GameFeature[] = [...PLAY_FEATURES, withDaily()]) {
    ({ clock: this.clock, workers: this.workers } = fakes);
    const app = TestBed.inject(EnvironmentInjector);
    this.injector = createEnvironmentInjector(provideGame(...features), app);
    this.store = this.injector.get(GameStore);
    this.pointers = new Pointers(this.clock);
    const playing = this.injector.get(GameService).connect(this.pointers).subscribe();
    TestBed.inject(DestroyRef).onDestroy(() => {
      playing.unsubscribe();
      this.injector.destroy();
      this.pointers.host.remove();
    });
  }

  /** Starts the app, opens the source and makes the moves. Calling it again is a reload. */
  static async open(source: GameSource, ...moves: DrawnMove[]): Promise<TestGame> {
    const game = new TestGame(await startApp());
    await game.show(source);
    game.play(...moves);
    return game;
  }

  get live(): LiveGame {
    const game = this.store.game();
    if (!game) throw new Error('No game is shown.');
    return game;
  }

  get picture(): string[] {
    return picture(this.live.position);
  }

  get spoken(): string | undefined {
    return document.querySelector('[aria-live]')?.textContent;
  }

  async show(source: GameSource): Promise<void> {
    // A daily's link without a date moves on to today's board.
    if (source.kind === 'daily')
      await TestBed.inject(Router).navigateByUrl(`/?date=${source.date}`);
    const shown = firstValueFrom(this.store.on('started', 'restored'));
    this.store.open(source, 'page-load');
    await shown;
  }

  play(...moves: DrawnMove[]): void {
    for (const move of moves) this.store.play(move(this.live.position), this.clock.now());
  }

  /** Opens every safe cell of a board whose mines are laid. */
  win(): void {
    const { layout, cells } = this.live.position;
    layout?.forEach((mine, cell) => {
      if (mine) return;
      if (cells[cell] === FLAG) this.store.play({ kind: 'mark', cell }, this.clock.now());
      this.store.play({ kind: 'open', cell }, this.clock.now());
    });
  }
}
