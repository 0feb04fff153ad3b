import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import check from '@material-symbols/svg-400/rounded/check.svg';
import { Icon } from './icon';

/** The inside of a menu item: room for a tick, the words, and a shortcut. */
@Component({
  selector: 'app-menu-choice',
  imports: [Icon],
  template: `
    <app-icon [svg]="check" [class.off]="!ticked()" />
    <span>
      <ng-content />
      @if (note()) {
        &ngsp;<small>{{ note() }}</small>
      }
    </span>
  `,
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

    app-icon {
      flex: none;
    }

    span {
      padding: var(--choice-padding, 4px 0);
      border-left: var(--choice-rule, none);
    }

    small {
      display: block;
      color: var(--mat-sys-on-surface-variant);
      font: var(--mat-sys-body-small);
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
  /** A line under the words. */
  readonly note = input('');
  readonly shortcut = input<string>();

  protected readonly check = check;
}
