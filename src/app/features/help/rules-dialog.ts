import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { DrawnBoard } from '../../board/drawn-board';
import { Translator } from '../../i18n/translator';
import { ReadingDialog } from './reading-dialog';

const DRAWN = [
  { topic: 'open', drawing: ['0000', '0111', '01..', '01..'] },
  { topic: 'mark', drawing: ['0000', '0111', '01F.', '01.?'] },
  { topic: 'chord', drawing: ['0000', '0111', '01F1', '0111'] },
  { topic: 'end', drawing: ['01X1', '0111', '1100', '*W00'] },
] as const;

@Component({
  selector: 'app-rules-dialog',
  imports: [ReadingDialog, DrawnBoard],
  templateUrl: './rules-dialog.html',
  styles: `
    section {
      display: flex;
      gap: 16px;
      align-items: start;
      margin-bottom: 16px;
    }

    h3 {
      margin: 0 0 2px;
      color: var(--mat-sys-on-surface);
      font: var(--mat-sys-title-small);
    }

    p {
      margin: 0 0 16px;
    }

    section p {
      margin: 0;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RulesDialog {
  protected readonly t = inject(Translator).t;
  protected readonly drawn = DRAWN;
  protected readonly written = ['touch', 'modes', 'hints', 'records', 'ear', 'twoClues'] as const;
}
