import { Routes } from '@angular/router';
import { Coach, START_COACH_WORKER } from '../../workers/coach';
import { FileParser, START_FILE_WORKER } from '../../workers/file-parser';
import { GameAdder } from './files/adding/game-adder';
import { FilesPage } from './files/files-page';
import { OpenedFiles } from './files/opened-files';
import { ReplayPage } from './replay-page';
import { RivalPage } from './rival-page';
import { startCoachWorker } from '../../workers/start-coach-worker';
import { startFileWorker } from '../../workers/start-file-worker';
import { StoredGamePage } from './stored-game-page';

export const replayRoutes: Routes = [
  {
    path: '',
    component: ReplayPage,
    // A route's services outlive its page, so files stay open and adding goes on elsewhere.
    providers: [
      FileParser,
      OpenedFiles,
      GameAdder,
      { provide: START_FILE_WORKER, useValue: startFileWorker },
      Coach,
      { provide: START_COACH_WORKER, useValue: startCoachWorker },
    ],
    children: [
      { path: '', pathMatch: 'full', component: FilesPage },
      { path: 'rival', component: RivalPage },
      { path: ':id', component: StoredGamePage },
    ],
  },
];
