import { Routes } from '@angular/router';
import { PLAY_FEATURES } from '../../add-ons/game-area/play-features';
import { withResultSection } from '../../add-ons/result/result-section';
import { GameFeature, provideGame } from '../../game';
import { RacePage } from './race-page';
import { RaceResult } from './race-result';
import { RaceStore } from './race-store';

/** A race is played as the classic game is. `features` are those that other pages add. */
export function raceRoutes(...features: GameFeature[]): Routes {
  const result = withResultSection(() => Promise.resolve(RaceResult));
  return [
    {
      path: '',
      component: RacePage,
      providers: [RaceStore, provideGame(...PLAY_FEATURES, result, ...features)],
    },
  ];
}
