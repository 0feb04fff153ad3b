import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import dropDown from '@material-symbols/svg-400/rounded/arrow_drop_down.svg';
import { Icon } from './icon';

export interface Choice {
  readonly value: string;
  readonly text: string;
}

/** The browser's own select, dressed as a filter chip: small, quick, and at home on a phone. */
@Component({
  selector: 'app-choice-box',
  imports: [Icon],
  template: `
    <select #select [attr.aria-label]="label()" (change)="chosen.emit(select.value)">
      @for (choice of choices(); track choice.value) {
        <option [value]="choice.value" [selected]="choice.value === value()">
          {{ choice.text }}
        </option>
      }
    </select>
    <app-icon [svg]="dropDown" />
  `,
  styles: `
    :host {
      position: relative;
      display: flex;
      align-items: center;
      min-width: 0;
      border-radius: 8px;
    }

    :host(.set) {
      background: var(--mat-sys-secondary-container);
      color: var(--mat-sys-on-secondary-container);
    }

    select {
      width: 100%;
      field-sizing: content;
      height: var(--height, 36px);
      padding: 0 23px 0 10px;
      border: 1px solid var(--mat-sys-outline);
      border-radius: inherit;
      appearance: none;
      background: none;
      color: inherit;
      font: var(--mat-sys-label-large);
      text-overflow: ellipsis;
      cursor: pointer;

      &:focus-visible {
        outline: 2px solid var(--focus);
        outline-offset: 1px;
      }
    }

    option {
      background: var(--mat-sys-surface-container);
      color: var(--mat-sys-on-surface);
    }

    app-icon {
      position: absolute;
      right: 1px;
      pointer-events: none;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ChoiceBox {
  readonly label = input.required<string>();
  readonly choices = input.required<readonly Choice[]>();
  readonly value = input.required<string>();
  readonly chosen = output<string>();

  protected readonly dropDown = dropDown;
}
