// The one way into this folder.
export { GameBoard } from './board/game-board';
export { shownGame } from './board/shown-game';
export { CurrentGame } from './current-game';
export { RESTORE_GAME, type RestoreGame } from './game-factory';
export { GameKeys } from './game-keys';
export { GameService } from './game-service';
export { type FlagAround, type GameChoice, type GameEvent, type StartCause } from './game-state';
export { GameStore } from './game-store';
export {
  elapsedMs,
  isUnderWay,
  liveGameOf,
  type GameView,
  type LiveGame,
  viewOf,
} from './live-game';
export { bareClicks, unwantedDefaults } from './pointer/browser-defaults';
export { penMarks, pointerEvents, touchStream } from './pointer/pointer-streams';
export { touchStates } from './pointer/touch-states';
export { provideGame, type GameFeature, withFocus, withMenus, withReferee } from './provide-game';
export { Referee } from './referee';
