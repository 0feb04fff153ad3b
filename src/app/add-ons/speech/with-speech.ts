import { provideEnvironmentInitializer } from '@angular/core';
import { GameFeature } from '../../game';
import { answerReadingKeys } from './reading-keys';
import { speakGame } from './speak-game';

/** Announces each move, and answers the reading keys. */
export const withSpeech = (): GameFeature =>
  [speakGame, answerReadingKeys].map(provideEnvironmentInitializer);
