import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule, MatDialogRef } from '@angular/material/dialog';
import { MatListModule } from '@angular/material/list';
import { dealingKey } from '../../core/engine/levels';
import type { SaveHead } from '../../core/records/schema';
import { dealsOnClick } from '../../core/variants/origin';
import { wholeSeconds } from '../../i18n/format';
import { Translator } from '../../i18n/translator';
import { gameName } from '../../links/game-name';
import { PlayNavigator } from '../../links/play-navigator';
import { SaveClaims } from '../../storage/save-claims';

/** Lists unfinished games, and resumes the one that is chosen. */
@Component({
  selector: 'app-unfinished-dialog',
  imports: [MatButton, MatDialogModule, MatListModule],
  template: `
    <h2 mat-dialog-title>{{ t('saves.title') }}</h2>
    <mat-dialog-content>
      @if (games.length) {
        <mat-action-list [attr.aria-label]="t('saves.title')">
          @for (game of games; track game.id) {
            <button mat-list-item (click)="resume(game)">
              <span matListItemTitle>{{ name(game) }}</span>
              <span matListItemLine>{{ details(game) }}</span>
            </button>
          }
        </mat-action-list>
      } @else {
        <p>{{ t('saves.none') }}</p>
      }
    </mat-dialog-content>
    @if (isTaken()) {
      <p role="alert">{{ t('saves.elsewhere') }}</p>
    }
    <mat-dialog-actions>
      <button matButton mat-dialog-close>{{ t('action.close') }}</button>
    </mat-dialog-actions>
  `,
  styles: `
    mat-action-list {
      --mat-list-list-item-container-shape: 12px;

      margin: 0 -16px;
    }

    [role='alert'] {
      margin: 0 24px;
      color: var(--mat-sys-error);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class UnfinishedDialog {
  private readonly translator = inject(Translator);
  private readonly claims = inject(SaveClaims);
  private readonly navigator = inject(PlayNavigator);
  private readonly dialog = inject(MatDialogRef);
  private readonly dates = new Intl.DateTimeFormat(this.translator.language(), {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  private isChosen = false;

  protected readonly t = this.translator.t;
  protected readonly games = inject<readonly SaveHead[]>(MAT_DIALOG_DATA);
  protected readonly isTaken = signal(false);

  protected name({ rules, origin }: SaveHead): string {
    const name = gameName(this.t, rules, origin);
    return dealsOnClick(origin.source) ? `${name} · ${this.t(`mode.${dealingKey(rules)}`)}` : name;
  }

  protected details({ elapsedMs, savedAt }: SaveHead): string {
    const date = this.dates.format(savedAt);
    return this.t('saves.details', { seconds: wholeSeconds(elapsedMs), date });
  }

  protected async resume(game: SaveHead): Promise<void> {
    if (this.isChosen) return;
    this.isChosen = true;
    this.isTaken.set(!(await this.claims.hold(game.id)));
    this.isChosen = !this.isTaken();
    if (!this.isChosen) return this.claims.release(game.id);
    // The game takes the focus itself, and the dialog would take it back as it closes.
    this.dialog.afterClosed().subscribe(() => this.navigator.resume(game));
    this.dialog.close();
  }
}
