import { inject, provideEnvironmentInitializer } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { GameFeature, GameKeys, GameService, GameStore } from '../../game';
import { Hints } from './hints';
import { OddsOverlay } from './odds-overlay';

/** Hints, Why? and the odds overlay, with their keys. */
export const withHints = (): GameFeature => [
  Hints,
  OddsOverlay,
  provideEnvironmentInitializer(answerKeys),
];

function answerKeys(): void {
  const [hints, overlay, store] = [inject(Hints), inject(OddsOverlay), inject(GameStore)];
  const answers = {
    hint: () => hints.ask(),
    'hint-back': () => hints.back(),
    why: () => hints.why(store.cursor()),
    odds: () => overlay.toggle(),
  };
  inject(GameKeys)
    .on('hint', 'hint-back', 'why', 'odds')
    .pipe(takeUntilDestroyed())
    .subscribe((command) => answers[command]());
  inject(GameService).takesPress = (cell) => {
    const isChoosing = hints.choosing();
    if (isChoosing) hints.why(cell);
    return isChoosing;
  };
}
