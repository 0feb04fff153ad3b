import { Injector, runInInjectionContext } from '@angular/core';
import { BOARD_F, open } from '../../../testing/boards';
import { TestGame, drawn } from '../../../testing/test-game';
import { GameStore } from '../game-store';
import { shownGame } from './shown-game';

describe('shownGame', () => {
  it('follows the moves, and keeps the last game once the store has closed', async () => {
    const game = await TestGame.open(drawn(BOARD_F));
    const injector = Injector.create({ providers: [{ provide: GameStore, useValue: game.store }] });
    const shown = runInInjectionContext(injector, shownGame);
    expect(shown().position.status).toBe('ready');
    game.play(open(2, 2));
    expect(shown().position.status).toBe('playing');
    game.store.close();
    expect(game.store.game()).toBeUndefined();
    expect(shown().position.status).toBe('playing');
  });
});
