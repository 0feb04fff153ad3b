import { Routes } from '@angular/router';
import { provideGame, withFocus, withReferee, withSpeech } from '../../../game/provide-game';
import { LessonPage } from './lesson-page';

export const lessonRoutes: Routes = [
  {
    path: '',
    component: LessonPage,
    providers: provideGame(withReferee(), withSpeech(), withFocus()),
  },
];
