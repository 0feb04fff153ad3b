import { Routes } from '@angular/router';
import { withSpeech } from '../../../add-ons/speech/with-speech';
import { provideGame, withFocus, withReferee } from '../../../game';
import { PuzzlePage } from './puzzles/puzzle-page';
import { RushLinkPage } from './rush/rush-link-page';

export const trainRoutes: Routes = [
  {
    path: '',
    providers: provideGame(withReferee(), withSpeech(), withFocus()),
    children: [
      { path: '', pathMatch: 'full', component: PuzzlePage },
      { path: 'rush', component: RushLinkPage },
      {
        path: 'mistakes',
        loadComponent: async () => (await import('./mistakes/mistakes-page')).MistakesPage,
      },
    ],
  },
];
