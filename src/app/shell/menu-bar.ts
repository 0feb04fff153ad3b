import { OverlayContainer } from '@angular/cdk/overlay';
import {
  ChangeDetectionStrategy,
  Component,
  Injector,
  computed,
  effect,
  inject,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatMenu, MatMenuContent, MatMenuItem, MatMenuTrigger } from '@angular/material/menu';
import { Router } from '@angular/router';
import { ClosesWithGame } from '../add-ons/shortcuts/closes-with-game';
import { Level } from '../core/engine/levels';
import { keysOf } from '../core/input/keys';
import { Help } from '../features/help/help';
import { CurrentGame } from '../game';
import { Translator } from '../i18n/translator';
import { PlayNavigator } from '../links/play-navigator';
import { openSettings } from '../settings/open-settings';
import { SettingsStore } from '../settings/settings-store';
import { Theme } from '../settings/theme';
import { Dialogs } from '../ui/dialogs';
import { MenuChoice } from '../ui/menu-choice';
import { LevelChoices } from './level-choices';

@Component({
  selector: 'app-menu-bar',
  imports: [
    MatButton,
    ClosesWithGame,
    MatMenu,
    MatMenuContent,
    MatMenuItem,
    MatMenuTrigger,
    MenuChoice,
  ],
  templateUrl: './menu-bar.html',
  styleUrl: './menu-bar.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MenuBar {
  protected readonly t = inject(Translator).t;
  protected readonly navigator = inject(PlayNavigator);
  protected readonly help = inject(Help);
  protected readonly theme = inject(Theme);
  protected readonly levels = inject(LevelChoices);
  protected readonly current = inject(CurrentGame);
  private readonly settings = inject(SettingsStore);
  private readonly dialogs = inject(Dialogs);
  private readonly injector = inject(Injector);
  private readonly router = inject(Router);

  /** F2 is heard only on the game's own page. */
  protected readonly newKey = computed(() => (this.current.source() ? 'F2' : undefined));

  constructor() {
    // Material opens menus outside the app's root, where no landmark would hold them.
    const overlays = inject(OverlayContainer).getContainerElement();
    overlays.setAttribute('role', 'region');
    effect(() => overlays.setAttribute('aria-label', this.t('overlays')));
  }

  protected levelKey(level: Level | 'custom'): string | undefined {
    if (level === 'custom' || !this.newKey() || !this.settings.levelKeys()) return undefined;
    return keysOf('game', level)[0];
  }

  protected leaderboard(): void {
    const dialog = import('../features/leaderboard/leaderboard-dialog').then(
      (module) => module.LeaderboardDialog,
    );
    const data = this.current.rules() ?? this.settings.dealing();
    void this.dialogs.open(dialog, {
      data,
      maxWidth: 'min(980px, 100vw - 16px)',
      autoFocus: 'dialog',
    });
  }

  protected lessons(): void {
    void this.router.navigateByUrl('/learn');
  }

  protected async analyse(): Promise<void> {
    const { toAnalysis } = await import('../add-ons/game-area/to-analysis');
    await toAnalysis(this.injector);
  }

  protected toggleWindowsLook(): void {
    const menusOnly = !this.theme.menusOnly();
    this.settings.change({ menusOnly, skin: menusOnly ? 'classic' : 'modern' });
  }

  protected openSettings(): void {
    openSettings(this.dialogs);
  }

  protected async exit(): Promise<void> {
    await this.router.navigateByUrl('/exit');
    // A browser lets a page close its own window only in some cases; /exit covers the others.
    if (matchMedia('(display-mode: standalone)').matches) window.close();
  }
}
