import { TestBed } from '@angular/core/testing';
import { Router } from '@angular/router';
import { BOARD_F, open } from '../../../testing/boards';
import { TestGame, drawn } from '../../../testing/test-game';
import { hadHelp } from '../../core/engine/game';
import { MessagePage } from '../../ui/page/message-page';
import { toAnalysis } from './to-analysis';

it('counts as a hint only once the analysis board has loaded', async () => {
  const game = await TestGame.open(drawn(BOARD_F), open(2, 2));
  const loadComponent = jest.fn().mockRejectedValueOnce(new Error('offline'));
  TestBed.inject(Router).resetConfig([{ path: 'analyse', loadComponent }]);
  await expect(toAnalysis(game.injector)).rejects.toThrow('offline');
  expect([hadHelp(game.live.log), game.store.phase()]).toEqual([false, 'live']);

  loadComponent.mockResolvedValue(MessagePage);
  await toAnalysis(game.injector);
  expect(hadHelp(game.live.log)).toBe(true);
  expect(TestBed.inject(Router).url).toMatch(/^\/analyse/);
});
