import {
  EnvironmentProviders,
  Provider,
  inject,
  provideEnvironmentInitializer,
} from '@angular/core';
import { PageFocus } from '../ui/page/page-focus';
import { keepFocusOnBoard } from './board/board-focus';
import { CurrentGame } from './current-game';
import { GameFactory } from './game-factory';
import { GameKeys } from './game-keys';
import { GameService } from './game-service';
import { GameStore } from './game-store';
import { Referee } from './referee';

/** Something that goes on beside a game, by listening to its store. */
export type GameFeature = readonly (Provider | EnvironmentProviders)[];

/** The providers of a route that has a game. The game does only what its features ask. */
export function provideGame(...features: GameFeature[]): (Provider | EnvironmentProviders)[] {
  return [GameStore, GameService, GameFactory, GameKeys, PageFocus, ...features.flat()];
}

/** Lets the page see each move first, and stop it. */
export const withReferee = (): GameFeature => [Referee];

/** Moves the keyboard to the board when a game starts, pauses or resumes. */
export const withFocus = (): GameFeature => [provideEnvironmentInitializer(keepFocusOnBoard)];

/** Makes this the game that the window's menus act on, while it is open. */
export function withMenus(): GameFeature {
  return [provideEnvironmentInitializer(() => inject(CurrentGame).add(inject(GameStore)))];
}
