import { TestBed } from '@angular/core/testing';
import { of } from 'rxjs';
import { gameOf } from '../../../testing/boards';
import { BoardTurn } from '../../board/board-turn';
import { PATH_UNITS_PER_CELL } from '../../core/engine/game';
import { GameService, GameStore, liveGameOf } from '../../game';
import { trackPointerPath } from './path-tracker';

it.each([
  [false, { width: 60, height: 40 }, { clientX: 150, clientY: 210 }],
  [true, { width: 40, height: 60 }, { clientX: 110, clientY: 250 }],
])('logs the same place whether or not the board is turned: %s', (turned, box, point) => {
  const game = liveGameOf(gameOf(['...', '..*']), { slot: '', source: { kind: 'level' } });
  const grid = { getBoundingClientRect: () => ({ left: 100, top: 200, ...box }) };
  const click = { ...point, pointerType: 'mouse', button: 0, timeStamp: 0 };
  TestBed.configureTestingModule({
    providers: [
      { provide: GameStore, useValue: { game: () => game } },
      { provide: GameService, useValue: { pointing$: of([click, { grid }]) } },
      { provide: BoardTurn, useValue: { isTurned: () => turned } },
    ],
  });
  TestBed.runInInjectionContext(trackPointerPath);
  expect(game.path).toEqual([0, 2.5 * PATH_UNITS_PER_CELL, 0.5 * PATH_UNITS_PER_CELL]);
});
