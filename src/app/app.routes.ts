import { inject } from '@angular/core';
import { RedirectFunction, ResolveFn, Router, Routes, UrlTree } from '@angular/router';
import { addressOfSize } from './core/variants/addresses';
import { withDaily } from './features/daily/with-daily';
import { playRoutes } from './features/play/play.routes';
import { Scope } from './i18n/scopes';
import { Translator } from './i18n/translator';
import { WayBack } from './links/way-back';
import { SettingsStore } from './settings/settings-store';

/** To the game that this tab left unfinished, unless the link asks for something else. */
const toLastBoard: RedirectFunction = ({ queryParams }) => {
  const wayBack = inject(WayBack);
  if (wayBack.isUnderWay() && Object.keys(queryParams).every((name) => name === 'lang')) {
    const url = wayBack.url();
    return new UrlTree(url.root, { ...url.queryParams, ...queryParams }, url.fragment);
  }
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
  // Most visits start here, and one script is smaller and sooner than thirty.
  { path: 'play/:board', children: playRoutes(withDaily()) },
  {
    path: 'daily',
    resolve: { texts: texts('daily') },
    loadComponent: async () => (await import('./features/daily/daily-page')).DailyPage,
  },
  {
    path: 'learn',
    resolve: { texts: texts('learn', 'train', 'hints') },
    loadChildren: async () => (await import('./features/learn/learn.routes')).learnRoutes,
  },
  {
    path: 'train',
    resolve: { texts: texts('train', 'hints') },
    loadChildren: async () => (await import('./features/learn/train/train.routes')).trainRoutes,
  },
  {
    path: 'analyse',
    resolve: { texts: texts('analyse') },
    loadComponent: async () => (await import('./features/analyse/analyse-page')).AnalysePage,
  },
  {
    path: 'race',
    resolve: { texts: texts('race') },
    loadChildren: async () => (await import('./features/race/race.routes')).raceRoutes(withDaily()),
  },
  {
    path: 'history',
    resolve: { texts: texts('history') },
    loadComponent: async () => (await import('./features/history/history-page')).HistoryPage,
  },
  {
    path: 'coach',
    resolve: { texts: texts('budget') },
    loadChildren: async () => (await import('./features/coach/coach.routes')).coachRoutes,
  },
  {
    path: 'replay',
    resolve: { texts: texts('replay', 'budget', 'speed', 'hints', 'race') },
    loadChildren: async () => (await import('./features/replay/replay.routes')).replayRoutes,
  },
  { path: 'exit', loadComponent: async () => (await import('./features/exit/exit-page')).ExitPage },
  {
    path: '**',
    loadComponent: async () => (await import('./features/not-found/not-found-page')).NotFoundPage,
  },
];
