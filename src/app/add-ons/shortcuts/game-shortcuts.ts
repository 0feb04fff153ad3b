import { Injector, inject } from '@angular/core';
import { LEVELS, Level } from '../../core/engine/levels';
import { commandFor } from '../../core/input/keys';
import { GameStore } from '../../game';
import { SettingsStore } from '../../settings/settings-store';
import { UndoOffer } from '../undo/undo-offer';

/** Where letters and digits are typed, or pick an item, and Ctrl+Z undoes typing. */
const TAKES_TYPING = 'input:not([data-untouched]), textarea, [role=menu], [role=listbox]';

/** Returns a listener for the keys that work anywhere in a game, its result included. */
export function gameShortcuts(): (event: KeyboardEvent) => void {
  const [store, settings, injector] = [inject(GameStore), inject(SettingsStore), inject(Injector)];
  const offer = inject(UndoOffer, { optional: true });

  async function choose(level: Level): Promise<void> {
    const { PlayNavigator } = await import('../../links/play-navigator');
    injector.get(PlayNavigator).chooseSize(LEVELS[level]);
  }

  function actionFor(event: KeyboardEvent): (() => unknown) | undefined {
    const command = commandFor('game', event);
    if (command === 'restart') return store.restart;
    if (!command || (event.target instanceof Element && event.target.closest(TAKES_TYPING))) {
      return undefined;
    }
    if (command === 'undo') return () => offer?.undo();
    if (command === 'left-restart') return settings.restartKey() ? store.restart : undefined;
    // The number pad is for moving about the board.
    const isLevelKey = settings.levelKeys() && !event.code.startsWith('Numpad');
    return isLevelKey ? () => choose(command) : undefined;
  }

  return (event) => {
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    if (!event.repeat) action();
  };
}
