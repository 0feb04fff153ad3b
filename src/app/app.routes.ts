import { inject } from '@angular/core';
import { RedirectFunction, ResolveFn, Router, Routes } from '@angular/router';
import { addressOfSize } from './game/links/addresses';
import { Scope } from './i18n/scopes';
import { Translator } from './i18n/translator';
import { SettingsStore } from './settings/settings-store';

const toLastBoard: RedirectFunction = ({ queryParams }) => {
  const { path, query } = addressOfSize(inject(SettingsStore).lastBoard());
  return inject(Router).createUrlTree([path], { queryParams: { ...query, ...queryParams } });
};

const texts =
  (...scopes: Scope[]): ResolveFn<void> =>
  () =>
    inject(Translator).load(...scopes);

export const routes: Routes = [
  { path: '', pathMatch: 'full', redirectTo: toLastBoard },
  { path: 'play', pathMatch: 'full', redirectTo: toLastBoard },
  {
    path: 'play/:board',
    loadChildren: async () => (await import('./features/play/play.routes')).playRoutes,
  },
  {
    path: 'history',
    resolve: { texts: texts('history') },
    loadComponent: async () => (await import('./features/history/history-page')).HistoryPage,
  },
  {
    path: 'replay',
    resolve: { texts: texts('replay', 'hints') },
    loadChildren: async () => (await import('./features/replay/replay.routes')).replayRoutes,
  },
  { path: 'exit', loadComponent: async () => (await import('./features/exit/exit-page')).ExitPage },
  {
    path: '**',
    loadComponent: async () => (await import('./features/not-found/not-found-page')).NotFoundPage,
  },
];
