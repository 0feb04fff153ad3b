import { Injectable, inject, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import {
  EMPTY,
  Observable,
  catchError,
  concat,
  filter,
  finalize,
  from,
  ignoreElements,
  map,
  merge,
  of,
  switchMap,
} from 'rxjs';
import { GameEvents } from '../game-events';
import { GameStore } from '../game-store';
import { GameResult, Recorder } from '../saving/result-saver';
import { SettingsStore } from '../../settings/settings-store';
import { Dialogs } from '../../ui/dialogs';
import type { ResultData } from './result-dialog';

/** Shows the result of the game on the screen, and drops it when that game goes. */
@Injectable()
export class ResultPresenter {
  private readonly store = inject(GameStore);
  private readonly settings = inject(SettingsStore);
  private readonly dialogs = inject(Dialogs);
  private readonly result = signal<GameResult | undefined>(undefined);
  private game?: HTMLElement;

  /** The result, once its dialog is out of the way. */
  readonly afterword = this.result.asReadonly();

  constructor() {
    const current$ = inject(Recorder).results$.pipe(
      filter(({ round }) => round === this.store.round()),
    );
    const gone$ = inject(GameEvents).of('dropped', 'left');
    merge(current$, gone$.pipe(map(() => undefined)))
      .pipe(
        switchMap((result) =>
          result ? concat(this.dialogFor(result), of(result)) : of(undefined),
        ),
        takeUntilDestroyed(),
      )
      .subscribe((result) => this.result.set(result));
  }

  keepClearOf(game: HTMLElement): void {
    this.game = game;
  }

  /** Completes when the dialog has closed. Unsubscribing closes it, or keeps it from opening. */
  private dialogFor(result: GameResult): Observable<never> {
    if (!this.settings.resultDialog() && !result.place) return EMPTY;
    const component = import('./result-dialog').then((module) => module.ResultDialog);
    return from(this.dialogs.prepare(component)).pipe(
      switchMap((open) => {
        const dialog = open({
          data: { result, game: this.game } satisfies ResultData,
          panelClass: 'result-pane',
          width: '340px',
          maxWidth: 'calc(100vw - 16px)',
          hasBackdrop: false,
          restoreFocus: false,
          autoFocus: '[data-first]',
          ariaDescribedBy: 'result-description',
          enterAnimationDuration: 0,
          exitAnimationDuration: 0,
        });
        dialog.afterClosed().subscribe(() => this.store.requestFocus());
        return dialog.afterClosed().pipe(finalize(() => dialog.close()));
      }),
      ignoreElements(),
      // Its code may fail to load, as when the network goes before the game is cached.
      catchError(() => EMPTY),
    );
  }
}
