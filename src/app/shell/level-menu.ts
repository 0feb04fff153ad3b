import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatMenu, MatMenuContent, MatMenuItem, MatMenuTrigger } from '@angular/material/menu';
import { ClosesWithGame } from '../add-ons/shortcuts/closes-with-game';
import { Translator } from '../i18n/translator';
import { MenuChoice } from '../ui/menu-choice';
import { PageTitle } from '../ui/page/page-title';
import { LevelChoices } from './level-choices';

/** The game's name in the title bar, which opens the levels. */
@Component({
  selector: 'app-level-menu',
  imports: [
    ClosesWithGame,
    MatButton,
    MatMenu,
    MatMenuContent,
    MatMenuItem,
    MatMenuTrigger,
    MenuChoice,
  ],
  template: `
    <button matButton appClosesWithGame [matMenuTriggerFor]="menu" [title]="t('menu.level')">
      <span class="name">{{ title.name() }}</span>
    </button>
    <mat-menu #menu [aria-label]="t('menu.level')">
      <ng-template matMenuContent>
        @for (level of levels.all; track level) {
          @let isTicked = levels.ticked() === level;
          <button
            mat-menu-item
            role="menuitemradio"
            [attr.aria-checked]="isTicked"
            (click)="levels.choose(level)"
          >
            <app-menu-choice [ticked]="isTicked">{{ levels.nameOf(level) }}</app-menu-choice>
          </button>
        }
      </ng-template>
    </mat-menu>
  `,
  styleUrl: './level-menu.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LevelMenu {
  protected readonly t = inject(Translator).t;
  protected readonly title = inject(PageTitle);
  protected readonly levels = inject(LevelChoices);
}
