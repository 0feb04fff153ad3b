import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  inputBinding,
  resource,
} from '@angular/core';
import { rxResource, takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { filter, finalize, mergeMap, timer } from 'rxjs';
import { Board } from '../../board/board';
import { COVERED } from '../../core/engine/cell';
import { guessRuleOf } from '../../core/variants/mode-table';
import { GameStore } from '../../game';
import { Translator } from '../../i18n/translator';
import { Solver } from '../../workers/solver';
import { OddsOverlay } from '../hints/odds-overlay';
import { SavedCue } from './saved-cue';
import { TextKey } from '../../i18n/scopes';

const CUE_MS = 1600;
const ONE_CELL = { rows: 1, cols: 1, mines: 0, cells: Uint8Array.of(COVERED) };

/** What Fair and Strict show during play: each saved guess, and any limit on their promise. */
@Component({
  selector: 'app-mode-notes',
  template: `
    @if (solverTest.error()) {
      <!-- Its texts may be out of reach too. -->
      <p role="alert">{{ t(texts.hasValue() ? 'fair.noSolver' : 'coach.failed') }}</p>
    } @else if (texts.hasValue() && note(); as note) {
      <p>{{ t(note) }}</p>
    }
  `,
  styles: `
    p {
      margin: 0;
      padding: 4px 12px;
      color: var(--mat-sys-on-surface-variant);
      font: var(--mat-sys-body-small);
      text-align: center;
    }

    [role='alert'] {
      color: var(--mat-sys-error);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ModeNotes {
  readonly board = input.required<Board>();

  private readonly store = inject(GameStore);
  private readonly solver = inject(Solver);
  private readonly overlay = inject(OddsOverlay);
  private readonly translator = inject(Translator);
  private readonly rule = computed(() => guessRuleOf(this.store.rules()));

  protected readonly t = this.translator.t;
  protected readonly texts = resource({
    loader: () => this.translator.load('verdict').then(() => true),
  });
  /** Each game asks the solver something at once, to know before the first click that it runs. */
  protected readonly solverTest = rxResource({
    params: () => this.rule() && this.store.gameId(),
    stream: () => this.solver.run('odds', ONE_CELL),
  });
  protected readonly note = computed((): TextKey | undefined => {
    const [rule, status] = [this.rule(), this.store.status()];
    if (!rule) return status === 'ready' || status === 'playing' ? 'fair.fixed' : undefined;
    return this.overlay.odds() && `fair.odds.${rule}`;
  });

  constructor() {
    this.store
      .on('moved')
      .pipe(
        filter(({ move }) => !!move.wasSaved),
        mergeMap(({ move }) => {
          const size = inputBinding('size', this.board().drawnSize);
          const cue = this.board().draw(SavedCue, [size, inputBinding('cell', () => move.cell)]);
          return timer(CUE_MS).pipe(finalize(() => cue.destroy()));
        }),
        takeUntilDestroyed(),
      )
      .subscribe();
  }
}
