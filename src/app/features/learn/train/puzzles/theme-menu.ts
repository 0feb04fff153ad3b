import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatMenu, MatMenuItem, MatMenuTrigger } from '@angular/material/menu';
import { RouterLink } from '@angular/router';
import arrow from '@material-symbols/svg-400/rounded/arrow_drop_down.svg';
import { THEMES, Theme } from '../../../../core/solver/puzzles/themes';
import { Translator } from '../../../../i18n/translator';
import { Icon } from '../../../../ui/icon';
import { MenuChoice } from '../../../../ui/menu-choice';
import { themeName } from '../themes';

/** Names the puzzles' theme, and leads to the others. */
@Component({
  selector: 'app-theme-menu',
  imports: [Icon, MatButton, MatMenu, MatMenuItem, MatMenuTrigger, MenuChoice, RouterLink],
  template: `
    <button
      matButton
      [matMenuTriggerFor]="menu"
      [attr.aria-label]="t('train.themeIs', { name: themeName(t, theme()) })"
    >
      {{ themeName(t, theme()) }}
      <app-icon iconPositionEnd matButtonIcon [svg]="arrow" />
    </button>
    <mat-menu #menu>
      @for (each of themes; track each) {
        <button
          mat-menu-item
          role="menuitemradio"
          routerLink="/train"
          [queryParams]="{ theme: each }"
          [attr.aria-checked]="each === theme()"
        >
          <app-menu-choice [ticked]="each === theme()">{{ themeName(t, each) }}</app-menu-choice>
        </button>
      }
    </mat-menu>
  `,
  styles: 'button { white-space: nowrap; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ThemeMenu {
  /** Absent for the mix. */
  readonly theme = input<Theme>();

  protected readonly t = inject(Translator).t;
  protected readonly themes = [undefined, ...THEMES];
  protected readonly themeName = themeName;
  protected readonly arrow = arrow;
}
