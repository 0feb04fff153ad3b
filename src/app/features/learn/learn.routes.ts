import { Routes } from '@angular/router';
import { HubPage } from './hub/hub-page';

export const learnRoutes: Routes = [
  { path: '', pathMatch: 'full', component: HubPage },
  { path: ':id', loadChildren: async () => (await import('./lessons/lesson.routes')).lessonRoutes },
];
