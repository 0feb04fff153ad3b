import { Routes } from '@angular/router';
import {
  GameFeature,
  provideGame,
  withFocus,
  withHints,
  withMenus,
  withRecords,
  withSaving,
  withSound,
  withSpeech,
  withUndo,
} from '../../game/provide-game';
import { PlayPage } from './play-page';

export const PLAY_FEATURES: GameFeature[] = [
  withSaving(),
  withRecords(),
  withUndo(),
  withHints(),
  withSpeech(),
  withSound(),
  withFocus(),
  withMenus(),
];

export const playRoutes: Routes = [
  { path: '', component: PlayPage, providers: provideGame(...PLAY_FEATURES) },
];
