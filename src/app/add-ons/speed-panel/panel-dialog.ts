import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatCheckbox } from '@angular/material/checkbox';
import { MAT_DIALOG_DATA, MatDialogModule } from '@angular/material/dialog';
import { MatSlideToggle } from '@angular/material/slide-toggle';
import { Translator } from '../../i18n/translator';
import { SettingsStore } from '../../settings/settings-store';
import { PANEL_FIGURES, PanelFigure } from './panel-figures';
import type { Session } from './session';

/** Picks the panel's figures, each with its meaning. A change takes effect as it is made. */
@Component({
  selector: 'app-panel-dialog',
  imports: [MatButton, MatCheckbox, MatDialogModule, MatSlideToggle],
  templateUrl: './panel-dialog.html',
  styles: `
    .figures {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(min(280px, 100%), 1fr));
      gap: 6px 8px;
      margin-left: -10px;
    }

    mat-slide-toggle span {
      display: block;
      margin-left: 8px;
    }

    small {
      display: block;
      color: var(--mat-sys-on-surface-variant);
      font: var(--mat-sys-body-small);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PanelDialog {
  protected readonly t = inject(Translator).t;
  protected readonly settings = inject(SettingsStore);
  protected readonly session = inject<Session>(MAT_DIALOG_DATA);
  protected readonly names = PANEL_FIGURES;

  protected pick(name: PanelFigure, on: boolean): void {
    const others = this.settings.panelFigures().filter((picked) => picked !== name);
    this.settings.change({ panelFigures: on ? [...others, name] : others });
  }
}
