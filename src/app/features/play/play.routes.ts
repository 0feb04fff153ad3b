import { Routes } from '@angular/router';
import { PLAY_FEATURES } from '../../add-ons/game-area/play-features';
import { GameFeature, provideGame } from '../../game';
import { PlayPage } from './play-page';

/** `features` are those that other pages add to the classic game. */
export function playRoutes(...features: GameFeature[]): Routes {
  return [{ path: '', component: PlayPage, providers: provideGame(...PLAY_FEATURES, ...features) }];
}
