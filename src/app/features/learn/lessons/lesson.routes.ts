import { Routes } from '@angular/router';
import { withSpeech } from '../../../add-ons/speech/with-speech';
import { provideGame, withFocus, withReferee } from '../../../game';
import { LessonPage } from './lesson-page';

export const lessonRoutes: Routes = [
  {
    path: '',
    component: LessonPage,
    providers: provideGame(withReferee(), withSpeech(), withFocus()),
  },
];
