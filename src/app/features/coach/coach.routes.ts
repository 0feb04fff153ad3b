import { Routes } from '@angular/router';
import { Coach, START_COACH_WORKER } from '../../workers/coach';
import { startCoachWorker } from '../../workers/start-coach-worker';
import { CoachPage } from './coach-page';

export const coachRoutes: Routes = [
  {
    path: '',
    providers: [Coach, { provide: START_COACH_WORKER, useValue: startCoachWorker }],
    children: [
      { path: '', pathMatch: 'full', component: CoachPage },
      { path: 'par', loadChildren: async () => (await import('./par/par.routes')).parRoutes },
    ],
  },
];
