import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { Translator } from '../../i18n/translator';
import { ReadingDialog } from './reading-dialog';

const KEYS = [
  [['←', '↑', '→', '↓'], 'move'],
  [['Home', 'End'], 'rowEnds'],
  [['Ctrl+Home', 'Ctrl+End'], 'corners'],
  [['PageUp', 'PageDown'], 'page'],
  [['Space', 'Enter'], 'open'],
  [['F'], 'mark'],
  [['F2'], 'newGame'],
  [['P'], 'pause'],
  [['N', 'Shift+N'], 'number'],
  [['C', 'Shift+C'], 'covered'],
  [['A'], 'around'],
  [['R'], 'row'],
  [['S'], 'status'],
  [['H'], 'hint'],
  [['O'], 'odds'],
  [['?'], 'list'],
] as const;

@Component({
  selector: 'app-keys-dialog',
  imports: [ReadingDialog],
  templateUrl: './keys-dialog.html',
  styles: `
    p {
      margin-top: 0;
    }

    th {
      padding: 2px 12px 2px 0;
      text-align: start;
    }

    kbd {
      display: inline-block;
      margin: 1px 0;
      padding: 1px 7px;
      border: 1px solid var(--mat-sys-outline);
      border-radius: 6px;
      color: var(--mat-sys-on-surface);
      font: var(--mat-sys-label-large);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class KeysDialog {
  protected readonly t = inject(Translator).t;
  protected readonly rows = KEYS;
}
