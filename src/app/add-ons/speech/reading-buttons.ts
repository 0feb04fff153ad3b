import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { GameKeys } from '../../game';
import { Translator } from '../../i18n/translator';
import { SettingsStore } from '../../settings/settings-store';

const BUTTONS = [
  'previous-task',
  'next-task',
  'mark',
  'previous-number',
  'next-number',
  'overlaps',
  'next-covered',
  'around',
  'row',
  'status',
] as const;

/** The read and jump keys as buttons, for phone screen readers. Focus or a setting shows them. */
@Component({
  selector: 'app-reading-buttons',
  imports: [MatButton],
  templateUrl: './reading-buttons.html',
  styles: `
    :host {
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
    }

    :host(.tucked:not(:focus-within)) {
      position: absolute;
      inset: 0 auto auto 0;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  `,
  host: {
    role: 'group',
    '[attr.aria-label]': 't("reading.label")',
    '[class.tucked]': '!settings.readingButtons()',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ReadingButtons {
  protected readonly t = inject(Translator).t;
  protected readonly keys = inject(GameKeys);
  protected readonly settings = inject(SettingsStore);
  protected readonly buttons = BUTTONS;
}
