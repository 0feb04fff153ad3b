import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import check from '@material-symbols/svg-400/rounded/check.svg';
import { Icon } from './icon';

/** The inside of a menu item: room for a tick, the words, and a shortcut. */
@Component({
  selector: 'app-menu-choice',
  imports: [Icon],
  template: `<app-icon [svg]="check" [class.off]="!ticked()" /><ng-content />`,
  styles: `
    :host {
      display: flex;
      gap: 10px;
      align-items: center;
      padding-right: 12px;
    }

    :host([data-shortcut])::after {
      content: attr(data-shortcut);
      content: attr(data-shortcut) / '';
      margin-left: auto;
      color: var(--mat-sys-on-surface-variant);
      font-weight: 400;
    }

    .off {
      visibility: hidden;
    }
  `,
  host: { '[attr.data-shortcut]': 'shortcut()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MenuChoice {
  readonly ticked = input(false);
  readonly shortcut = input<string>();

  protected readonly check = check;
}
