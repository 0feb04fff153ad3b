import { inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { GameAudio } from '../../platform/audio';
import { SettingsStore } from '../../settings/settings-store';
import { GameStore } from '../../game/game-store';

/** Sounds the end of a game. */
export function playSounds(): void {
  const [audio, settings] = [inject(GameAudio), inject(SettingsStore)];
  inject(GameStore)
    .on('moved')
    .pipe(takeUntilDestroyed())
    .subscribe(({ game: { position } }) => {
      if (position.status === 'lost' && settings.sound()) audio.explosion();
      if (position.status === 'won' && settings.sound()) audio.fanfare();
    });
}
