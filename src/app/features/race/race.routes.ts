import { Routes } from '@angular/router';
import { GameFeature, provideGame, withResultSection } from '../../game/provide-game';
import { RacePage } from './race-page';
import { RaceResult } from './race-result';
import { RaceStore } from './race-store';

/** A race is played as the classic game is, with its `features`. */
export function raceRoutes(features: readonly GameFeature[]): Routes {
  const result = withResultSection(() => Promise.resolve(RaceResult));
  return [
    { path: '', component: RacePage, providers: [RaceStore, provideGame(...features, result)] },
  ];
}
