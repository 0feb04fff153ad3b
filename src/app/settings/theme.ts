import { DOCUMENT, Injectable, effect, inject } from '@angular/core';
import { mediaMatches } from '../platform/media';
import { SettingsStore } from './settings-store';

/** Keeps `data-theme` on the page, which is what the styles go by. */
@Injectable({ providedIn: 'root' })
export class Theme {
  constructor() {
    const { theme } = inject(SettingsStore);
    const { dataset } = inject(DOCUMENT).documentElement;
    const dark = mediaMatches('(prefers-color-scheme: dark)');
    const contrast = mediaMatches('(prefers-contrast: more) and (forced-colors: none)');
    effect(() => {
      const system = contrast() ? 'contrast' : dark() ? 'dark' : 'light';
      dataset['theme'] = theme() === 'system' ? system : theme();
    });
  }
}
