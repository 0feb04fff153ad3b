import { inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import {
  getState,
  patchState,
  signalStore,
  withComputed,
  withHooks,
  withMethods,
  withState,
} from '@ngrx/signals';
import { Dealing } from '../core/engine/levels';
import { MODE_VARIANTS } from '../core/variants/mode-table';
import { Settings } from './settings';
import { SettingsStorage } from './settings-storage';

export const SettingsStore = signalStore(
  { providedIn: 'root' },
  withState<Settings>(() => inject(SettingsStorage).read()),
  withComputed((store) => ({
    dealing: (): Dealing => {
      const [mode, logic] = [store.mode(), store.logic()];
      return MODE_VARIANTS[mode].hasGrades && logic !== 'any' ? { mode, logic } : { mode };
    },
  })),
  withMethods((store, storage = inject(SettingsStorage)) => ({
    change(changes: Partial<Settings>): void {
      patchState(store, changes);
      storage.write(getState(store));
    },
  })),
  withMethods((store) => ({
    prefer({ mode, logic: grade }: Dealing): void {
      const logic = grade ?? 'any';
      if (mode !== store.mode() || logic !== store.logic()) store.change({ mode, logic });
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
