import { NgTemplateOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import settings from '@material-symbols/svg-400/rounded/settings.svg';
import { Translator } from '../i18n/translator';
import { openSettings } from '../settings/open-settings';
import { Dialogs } from '../ui/dialogs';
import { Icon } from '../ui/icon';
import { PAGE_TOOLS } from '../ui/page/page-tools';

/** The page's own tools, and the settings. */
@Component({
  selector: 'app-toolbar',
  imports: [MatButton, Icon, NgTemplateOutlet],
  templateUrl: './toolbar.html',
  styleUrl: './toolbar.scss',
  host: { role: 'group', '[attr.aria-label]': 't("tools.label")' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Toolbar {
  protected readonly t = inject(Translator).t;
  protected readonly pageTools = inject(PAGE_TOOLS);
  protected readonly settingsIcon = settings;

  private readonly dialogs = inject(Dialogs);

  protected openSettings(): void {
    openSettings(this.dialogs);
  }
}
