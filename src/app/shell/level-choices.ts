import { Injectable, computed, inject } from '@angular/core';
import { BoardSpec, LEVELS, LEVEL_NAMES, Level, levelOf } from '../core/engine/levels';
import { variantOf } from '../core/variants/source-table';
import { CurrentGame } from '../game';
import { Translator } from '../i18n/translator';
import { PlayNavigator } from '../links/play-navigator';
import { SettingsStore } from '../settings/settings-store';
import { Dialogs } from '../ui/dialogs';
import type { CustomDialog } from './custom-dialog';

type Choice = Level | 'custom';

/** The levels and Custom…, as the Game menu and the title both offer them. */
@Injectable({ providedIn: 'root' })
export class LevelChoices {
  private readonly t = inject(Translator).t;
  private readonly current = inject(CurrentGame);
  private readonly settings = inject(SettingsStore);
  private readonly navigator = inject(PlayNavigator);
  private readonly dialogs = inject(Dialogs);

  readonly all: readonly Choice[] = [...LEVEL_NAMES, 'custom'];
  readonly ticked = computed(() => {
    const source = this.current.source();
    return source && !variantOf(source).title ? levelOf(source.spec) : undefined;
  });

  nameOf(choice: Choice): string {
    return this.t(choice === 'custom' ? 'menu.custom' : `level.${choice}`);
  }

  async choose(choice: Choice): Promise<void> {
    if (choice !== 'custom') return this.navigator.chooseSize(LEVELS[choice]);
    const dialog = import('./custom-dialog').then((module) => module.CustomDialog);
    const data = this.current.source()?.spec ?? this.settings.lastBoard();
    const spec = await this.dialogs.open<CustomDialog, BoardSpec>(dialog, { data });
    if (spec) this.navigator.deal(spec);
  }
}
