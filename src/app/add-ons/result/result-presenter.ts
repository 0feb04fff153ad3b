import { Injectable, Injector, computed, inject, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import {
  EMPTY,
  Observable,
  catchError,
  concat,
  distinctUntilChanged,
  filter,
  finalize,
  from,
  ignoreElements,
  map,
  merge,
  of,
  switchMap,
  tap,
} from 'rxjs';
import { GameStore } from '../../game';
import { SettingsStore } from '../../settings/settings-store';
import { Dialogs } from '../../ui/dialogs';
import { PageFocus } from '../../ui/page/page-focus';
import { GameResult, ResultSaver } from '../records/result-saver';
import type { Stage } from './keep-clear';
import type { ResultData } from './result-dialog';

/** Shows the result of the game on the screen, and drops it when that game goes. */
@Injectable()
export class ResultPresenter {
  private readonly store = inject(GameStore);
  private readonly settings = inject(SettingsStore);
  private readonly dialogs = inject(Dialogs);
  private readonly focus = inject(PageFocus);
  private readonly injector = inject(Injector);
  private readonly latest = signal<GameResult | undefined>(undefined);
  private readonly dialogGone = signal(false);
  private stage?: Stage;

  /** The result, once its dialog is out of the way. */
  readonly summary = computed(() => (this.dialogGone() ? this.latest() : undefined));

  constructor() {
    const { results$, recalled$ } = inject(ResultSaver);
    const current$ = merge(results$, recalled$).pipe(
      filter(({ game }) => game === this.store.game() && this.store.phase() === 'live'),
    );
    const gone$ = this.store.on('discarded', 'left');
    merge(current$, gone$.pipe(map(() => undefined)))
      .pipe(
        tap((result) => this.latest.set(result)),
        // A result that is told again updates its dialog, and opens one only if it had none.
        distinctUntilChanged(
          (a, b) => a?.game === b?.game && this.wantsDialog(a) === this.wantsDialog(b),
        ),
        switchMap((result) => concat(of(false), this.dialogFor(result), of(true))),
        takeUntilDestroyed(),
      )
      .subscribe((gone) => this.dialogGone.set(gone));
  }

  keepClearOf(stage: Stage): void {
    this.stage = stage;
  }

  private wantsDialog(result?: GameResult): boolean {
    if (!result || result.game.wasShown) return false;
    return this.settings.resultDialog() || result.rank !== undefined;
  }

  /** Completes when the dialog has closed. Unsubscribing closes it, or keeps it from opening. */
  private dialogFor(first?: GameResult): Observable<never> {
    if (!first || !this.wantsDialog(first)) return EMPTY;
    const result = computed(() => {
      const latest = this.latest();
      return latest?.game === first.game ? latest : first;
    });
    const component = import('./result-dialog').then((module) => module.ResultDialog);
    return from(this.dialogs.prepare(component)).pipe(
      switchMap((open) => {
        const dialog = open({
          data: { result, stage: this.stage } satisfies ResultData,
          injector: this.injector,
          panelClass: 'result-pane',
          width: '340px',
          maxWidth: 'calc(100vw - 16px)',
          hasBackdrop: false,
          restoreFocus: false,
          autoFocus: '[data-first]',
          ariaLabelledBy: 'result-title',
          ariaDescribedBy: 'result-sections result-description',
          enterAnimationDuration: 0,
          exitAnimationDuration: 0,
        });
        dialog.afterClosed().subscribe(() => this.store.game() && this.focus.toBoard());
        return dialog.afterClosed().pipe(finalize(() => dialog.close()));
      }),
      ignoreElements(),
      // Its code may fail to load, as when the network goes before the game is cached.
      catchError(() => EMPTY),
    );
  }
}
