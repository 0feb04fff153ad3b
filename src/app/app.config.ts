import {
  ApplicationConfig,
  ErrorHandler,
  inject,
  isDevMode,
  provideAppInitializer,
  provideBrowserGlobalErrorListeners,
} from '@angular/core';
import { UrlSerializer, provideRouter } from '@angular/router';
import { provideServiceWorker } from '@angular/service-worker';
import { Help } from './features/help/help';
import { DoublePress } from './ui/double-press';
import { KEY_HELP } from './ui/page/page-keys';
import { START_SOLVER_WORKER } from './workers/solver';
import { startSolverWorker } from './workers/start-solver-worker';
import { routes } from './app.routes';
import { Failures } from './platform/failures';
import { LanguageChoice } from './settings/language-choice';
import { Theme } from './settings/theme';
import { ForgivingUrlSerializer } from './shell/forgiving-url-serializer';

export const appConfig: ApplicationConfig = {
  providers: [
    provideBrowserGlobalErrorListeners(),
    { provide: ErrorHandler, useExisting: Failures },
    provideRouter(routes),
    { provide: UrlSerializer, useClass: ForgivingUrlSerializer },
    { provide: START_SOLVER_WORKER, useValue: startSolverWorker },
    { provide: KEY_HELP, useExisting: Help },
    provideAppInitializer(() => {
      inject(DoublePress);
      return Promise.all([inject(Theme).loadSkin(), inject(LanguageChoice).apply()]);
    }),
    provideServiceWorker('ngsw-worker.js', {
      // A browser that blocks cookies refuses a service worker too.
      enabled: !isDevMode() && navigator.cookieEnabled,
      // After the board shows, so that caching the whole game doesn't compete with it.
      registrationStrategy: 'registerWithDelay:1000',
    }),
  ],
};
