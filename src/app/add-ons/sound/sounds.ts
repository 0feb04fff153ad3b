import { Injector, inject, provideEnvironmentInitializer } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { GameFeature, GameStore } from '../../game';
import type { GameAudio } from '../../platform/audio';
import { SettingsStore } from '../../settings/settings-store';

/** Sounds the end of a game. The sounds load with the first move. */
function playSounds(): void {
  const [injector, settings] = [inject(Injector), inject(SettingsStore)];
  let loading: Promise<GameAudio | undefined> | undefined;
  inject(GameStore)
    .on('moved')
    .pipe(takeUntilDestroyed())
    .subscribe(({ game: { position } }) => {
      if (!settings.sound()) return;
      loading ??= import('../../platform/audio')
        .then((module) => injector.get(module.GameAudio))
        .catch(() => undefined);
      if (position.status === 'lost') void loading.then((audio) => audio?.explosion());
      if (position.status === 'won') void loading.then((audio) => audio?.fanfare());
    });
}

export const withSound = (): GameFeature => [provideEnvironmentInitializer(playSounds)];
