import {
  EnvironmentProviders,
  Provider,
  inject,
  provideEnvironmentInitializer,
} from '@angular/core';
import { PageFocus } from '../ui/page-focus';
import { Hints } from '../add-ons/hints/hints';
import { OddsOverlay } from '../add-ons/hints/odds-overlay';
import { CurrentGame } from './current-game';
import { GameFactory, RESTORE_GAME } from './game-factory';
import { GameKeys } from './game-keys';
import { GameService } from './game-service';
import { GameStore } from './game-store';
import { trackPointerPath } from '../add-ons/records/path-tracker';
import { Referee } from './referee';
import { LoadSection, RESULT_SECTIONS } from '../add-ons/result/result-section';
import { TypedName } from '../add-ons/records/typed-name';
import { UndoOffer } from '../add-ons/undo/undo-offer';
import { autosave, restoreGame } from '../add-ons/saving/autosave';
import { ResultSaver } from '../add-ons/records/result-saver';
import { withoutWaiting } from '../add-ons/saving/without-waiting';
import { speakGame } from '../add-ons/speech/speak-game';
import { playSounds } from '../add-ons/sound/sounds';
import { keepFocusOnBoard } from './board/board-focus';

/** Something that goes on beside a game, by listening to its store. */
export type GameFeature = readonly (Provider | EnvironmentProviders)[];

const starting = provideEnvironmentInitializer;

/** The providers of a route that has a game. The game does only what its features ask. */
export function provideGame(...features: GameFeature[]): (Provider | EnvironmentProviders)[] {
  return [GameStore, GameService, GameFactory, GameKeys, PageFocus, ...features.flat()];
}

/** Stores the unfinished game, and brings it back. */
export function withSaving(): GameFeature {
  return [
    { provide: RESTORE_GAME, useFactory: () => withoutWaiting(restoreGame()) },
    starting(autosave),
  ];
}

/** Stores each finished game with the pointer's path, and tells its result. */
export function withRecords(): GameFeature {
  return [
    ResultSaver,
    starting(() => inject(ResultSaver).start()),
    starting(() => inject(TypedName).recover()),
    starting(trackPointerPath),
  ];
}

/** Adds a section of the page's own to the result. */
export function withResultSection(load: LoadSection): GameFeature {
  return [{ provide: RESULT_SECTIONS, useValue: load, multi: true }];
}

/** Offers to bring back a long game that a new one has replaced. */
export const withUndo = (): GameFeature => [UndoOffer, starting(() => inject(UndoOffer))];

export const withHints = (): GameFeature => [Hints, OddsOverlay];
export const withSpeech = (): GameFeature => [starting(speakGame)];
export const withSound = (): GameFeature => [starting(playSounds)];

/** Lets the page see each move first, and stop it. */
export const withReferee = (): GameFeature => [Referee];

/** Moves the keyboard to the board when a game starts, pauses or resumes. */
export const withFocus = (): GameFeature => [starting(keepFocusOnBoard)];

/** Makes this the game that the window's menus act on, while it is open. */
export function withMenus(): GameFeature {
  return [starting(() => inject(CurrentGame).add(inject(GameStore)))];
}
