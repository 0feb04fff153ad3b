import { ChangeDetectionStrategy, Component, inject, model } from '@angular/core';
import { range } from 'es-toolkit';
import { stateName } from '../../board/cell-label';
import { CELL_STATES, COVERED, CellCode, FLAG } from '../../core/engine/cell';
import { Translator } from '../../i18n/translator';

/** What a press on a cell does: ask about it, or make it show this. */
export type Tool = 'why' | CellCode;

@Component({
  selector: 'app-tool-palette',
  template: `
    <label class="why" [title]="t('analyse.whyTool')">
      <input type="radio" name="tool" [checked]="tool() === 'why'" (change)="tool.set('why')" />
      <span>{{ t('analyse.why') }}</span>
    </label>
    @for (code of codes; track code) {
      <label [title]="nameOf(code)">
        <input
          type="radio"
          name="tool"
          [attr.aria-label]="nameOf(code)"
          [checked]="tool() === code"
          (change)="tool.set(code)"
        />
        <span class="art" [attr.data-state]="states[code]"></span>
      </label>
    }
  `,
  styleUrl: './tool-palette.scss',
  host: { role: 'radiogroup', '[attr.aria-label]': 't("analyse.tools")' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ToolPalette {
  readonly tool = model.required<Tool>();

  protected readonly t = inject(Translator).t;
  protected readonly codes = [COVERED, FLAG, ...range(9)];
  protected readonly states = CELL_STATES;

  protected nameOf(code: CellCode): string {
    return stateName(this.t, code);
  }
}
