import { Injectable, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { filter } from 'rxjs';
import { GameAudio } from '../../platform/audio';
import { SettingsStore } from '../../settings/settings-store';
import { GameEvents } from '../game-events';

/** Sounds the end of a game. */
@Injectable({ providedIn: 'root' })
export class Sounds {
  constructor() {
    const audio = inject(GameAudio);
    const settings = inject(SettingsStore);
    inject(GameEvents)
      .of('moved')
      .pipe(
        filter(() => settings.sound()),
        takeUntilDestroyed(),
      )
      .subscribe(({ round: { position } }) => {
        if (position.status === 'lost') audio.explosion();
        if (position.status === 'won') audio.fanfare();
      });
  }
}
