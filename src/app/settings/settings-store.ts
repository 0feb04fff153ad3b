import { inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import {
  getState,
  patchState,
  signalStore,
  withHooks,
  withMethods,
  withState,
} from '@ngrx/signals';
import { Settings } from './settings';
import { SettingsStorage } from './settings-storage';

export const SettingsStore = signalStore(
  { providedIn: 'root' },
  withState<Settings>(() => inject(SettingsStorage).read()),
  withMethods((store, storage = inject(SettingsStorage)) => ({
    change(changes: Partial<Settings>): void {
      patchState(store, changes);
      storage.write(getState(store));
    },
  })),
  withHooks({
    onInit(store) {
      inject(SettingsStorage)
        .changedElsewhere$.pipe(takeUntilDestroyed())
        .subscribe((settings) => patchState(store, settings));
    },
  }),
);
