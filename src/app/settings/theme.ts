import {
  DOCUMENT,
  EnvironmentInjector,
  ErrorHandler,
  Injectable,
  computed,
  createComponent,
  effect,
  inject,
  signal,
  untracked,
} from '@angular/core';
import { mediaMatches } from '../platform/media';
import { SettingsStore } from './settings-store';

/** Keeps `data-theme` on the page, which is what the styles go by. */
@Injectable({ providedIn: 'root' })
export class Theme {
  private readonly settings = inject(SettingsStore);
  private readonly environmentInjector = inject(EnvironmentInjector);
  private readonly errors = inject(ErrorHandler);
  private readonly hasClassic = signal(false);

  readonly isClassic = computed(() => this.settings.skin() === 'classic' && this.hasClassic());
  readonly menusOnly = computed(() => this.isClassic() && this.settings.menusOnly());

  constructor() {
    const { theme, skin } = this.settings;
    const page = inject(DOCUMENT).documentElement;
    const dark = mediaMatches('(prefers-color-scheme: dark)');
    const contrast = mediaMatches('(prefers-contrast: more) and (forced-colors: none)');
    effect(() => {
      const system = contrast() ? 'contrast' : dark() ? 'dark' : 'light';
      const modern = theme() === 'system' ? system : theme();
      page.dataset['theme'] = this.isClassic() ? 'classic' : modern;
      page.toggleAttribute('data-menus-only', this.menusOnly());
    });
    effect(() => {
      skin();
      untracked(() => void this.loadSkin());
    });
  }

  /** Resolves once the chosen skin can be drawn. If it can't be had, the other one stays. */
  async loadSkin(): Promise<void> {
    if (this.settings.skin() !== 'classic') return;
    try {
      const { ClassicSkin } = await import('./classic/classic-skin');
      if (this.hasClassic()) return;
      createComponent(ClassicSkin, { environmentInjector: this.environmentInjector });
      this.hasClassic.set(true);
    } catch (error) {
      this.errors.handleError(error);
    }
  }
}
