import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { MatButtonToggleModule } from '@angular/material/button-toggle';
import { MAT_DIALOG_DATA, MatDialog, MatDialogModule } from '@angular/material/dialog';
import { RouterLink } from '@angular/router';
import { combineLatest, firstValueFrom, startWith, switchMap } from 'rxjs';
import { Dealing, LEVEL_NAMES, LOGIC_LEVELS, dealingKey } from '../../core/engine/levels';
import { MODES } from '../../core/variants/mode-table';
import { formatSeconds } from '../../i18n/format';
import { Translator } from '../../i18n/translator';
import { FinishedGames } from '../../storage/finished-games';
import { LeaderboardClearer } from '../../storage/records/leaderboard-clearer';
import { Reads } from '../../storage/reads';
import { RecordChanges } from '../../storage/record-changes';
import { ConfirmDialog, Question } from '../../ui/confirm-dialog';
import { onePressPerGesture } from '../../ui/one-press';

/** The ten fastest wins of each level, by mode and grade. It follows other tabs' wins. */
@Component({
  selector: 'app-leaderboard-dialog',
  imports: [MatButton, MatButtonToggleModule, MatDialogModule, RouterLink],
  templateUrl: './leaderboard-dialog.html',
  styleUrl: './leaderboard-dialog.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LeaderboardDialog {
  private readonly translator = inject(Translator);
  private readonly records = inject(FinishedGames);
  private readonly clearer = inject(LeaderboardClearer);
  private readonly reads = inject(Reads);
  private readonly dialog = inject(MatDialog);

  protected readonly t = this.translator.t;
  protected readonly modes = MODES;
  protected readonly grades = LOGIC_LEVELS;
  protected readonly dealing = signal(inject<Dealing>(MAT_DIALOG_DATA));
  private readonly key = computed(() => dealingKey(this.dealing()));
  protected readonly seconds = formatSeconds;
  protected readonly dates = computed(
    () => new Intl.DateTimeFormat(this.translator.language(), { dateStyle: 'medium' }),
  );

  protected readonly lists = toSignal(
    combineLatest([
      toObservable(this.key),
      inject(RecordChanges).changes$.pipe(startWith(null)),
    ]).pipe(
      switchMap(([mode]) =>
        Promise.all(
          LEVEL_NAMES.map(async (level) => ({
            level,
            wins: await this.records.leaderboard(`${level}/${mode}`),
            isUnread: this.reads.failing(),
          })),
        ),
      ),
    ),
    { initialValue: [] },
  );
  protected readonly isEmpty = computed(() => this.lists().every(({ wins }) => !wins.length));

  constructor() {
    onePressPerGesture();
  }

  protected async clear(): Promise<void> {
    if (this.isEmpty()) return;
    const mode = this.key();
    const data: Question = {
      title: this.t('leaderboard.clearTitle', { mode: this.t(`mode.${mode}`) }),
      text: this.t('leaderboard.clearText'),
      yes: this.t('leaderboard.clearYes'),
    };
    const asking = this.dialog.open<ConfirmDialog, Question, boolean>(ConfirmDialog, {
      data,
      role: 'alertdialog',
    });
    if (!(await firstValueFrom(asking.afterClosed()))) return;
    await this.clearer.clear(LEVEL_NAMES.map((level) => `${level}/${mode}` as const));
  }
}
