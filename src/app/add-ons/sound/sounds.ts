import { inject, provideEnvironmentInitializer } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { GameFeature, GameStore } from '../../game';
import { GameAudio } from '../../platform/audio';
import { SettingsStore } from '../../settings/settings-store';

/** Sounds the end of a game. */
function playSounds(): void {
  const [audio, settings] = [inject(GameAudio), inject(SettingsStore)];
  inject(GameStore)
    .on('moved')
    .pipe(takeUntilDestroyed())
    .subscribe(({ game: { position } }) => {
      if (position.status === 'lost' && settings.sound()) audio.explosion();
      if (position.status === 'won' && settings.sound()) audio.fanfare();
    });
}

export const withSound = (): GameFeature => [provideEnvironmentInitializer(playSounds)];
