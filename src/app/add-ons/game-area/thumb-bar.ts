import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import width from '@material-symbols/svg-400/rounded/fit_page_width.svg';
import flagFilled from '@material-symbols/svg-400/rounded/flag-fill.svg';
import flag from '@material-symbols/svg-400/rounded/flag.svg';
import type { Board } from '../../board/board';
import { GameStore } from '../../game';
import { Translator } from '../../i18n/translator';
import { SettingsStore } from '../../settings/settings-store';
import { Icon } from '../../ui/icon';
import { onePressPerGesture } from '../../ui/one-press';
import { flagModeToggle } from '../speech/flag-mode';

/** On a touch screen, flag mode and the cells' size, in the corner where the thumb rests. */
@Component({
  selector: 'app-thumb-bar',
  imports: [MatButton, Icon],
  template: `
    <button
      class="flag"
      [matButton]="store.flagMode() ? 'filled' : 'tonal'"
      [attr.aria-label]="t('tools.flagMode')"
      [attr.aria-pressed]="store.flagMode()"
      (click)="toggleFlagMode()"
    >
      <app-icon matButtonIcon [svg]="store.flagMode() ? icons.flagFilled : icons.flag" />
      {{ t('tools.flagMode') }}
    </button>
    @if (board().isTooWide()) {
      <button
        [matButton]="settings.wholeWidth() ? 'filled' : 'tonal'"
        [attr.aria-pressed]="settings.wholeWidth()"
        (click)="settings.change({ wholeWidth: !settings.wholeWidth() })"
      >
        <app-icon matButtonIcon [svg]="icons.width" />
        {{ t('tools.wholeWidth') }}
      </button>
    }
  `,
  styleUrl: './thumb-bar.scss',
  host: { '[class.left]': 'settings.thumb() === "left"' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ThumbBar {
  readonly board = input.required<Board>();

  protected readonly t = inject(Translator).t;
  protected readonly store = inject(GameStore);
  protected readonly settings = inject(SettingsStore);
  protected readonly icons = { flag, flagFilled, width };
  protected readonly toggleFlagMode = flagModeToggle();

  constructor() {
    // Play again lies over these buttons.
    onePressPerGesture();
  }
}
