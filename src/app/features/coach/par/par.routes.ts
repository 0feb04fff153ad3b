import { Routes } from '@angular/router';
import { withSound } from '../../../add-ons/sound/sounds';
import { withSpeech } from '../../../add-ons/speech/with-speech';
import { provideGame, withFocus } from '../../../game';
import { ParPage } from './par-page';

export const parRoutes: Routes = [
  { path: '', component: ParPage, providers: provideGame(withSpeech(), withSound(), withFocus()) },
];
