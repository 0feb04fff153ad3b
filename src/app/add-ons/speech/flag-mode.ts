import { inject } from '@angular/core';
import { GameStore } from '../../game';
import { Announcer } from './announcer';

/** Returns what a button for flag mode does. Call it in an injection context. */
export function flagModeToggle(): () => void {
  const [store, announcer] = [inject(GameStore), inject(Announcer)];
  return () => {
    const on = !store.flagMode();
    store.setFlagMode(on);
    announcer.say(({ t }) => [t(on ? 'say.flagModeOn' : 'say.flagModeOff')]);
  };
}
