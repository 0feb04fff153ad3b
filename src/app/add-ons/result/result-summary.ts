import {
  ChangeDetectionStrategy,
  Component,
  afterRenderEffect,
  computed,
  inject,
  input,
  resource,
  untracked,
} from '@angular/core';
import type { Board } from '../../board/board';
import { Translator } from '../../i18n/translator';
import { onePressPerGesture } from '../../ui/one-press';
import { GameResult } from '../records/result-saver';
import { LossCoach } from '../verdict/loss-coach';
import { LossStudy } from '../verdict/loss-study';
import { LossVerdict } from '../verdict/loss-verdict';
import { GameActions } from './game-actions';
import { PageSections } from './page-sections';
import { recapOf } from './result-words';
import { showBlast } from './show-blast';

/** What stays of the result under the board, once its dialog is closed or turned off. */
@Component({
  selector: 'app-result-summary',
  imports: [GameActions, LossStudy, LossVerdict, PageSections],
  template: `
    @if (coach.studied(); as report) {
      <app-loss-study [report]="report" [board]="board()" />
    } @else {
      <div [class]="result().summary.result">
        @if (result().summary.result === 'lost') {
          <app-loss-verdict />
        }
        <app-page-sections [result]="result()" />
        <app-game-actions [result]="result()" />
        <p>{{ recap() }}</p>
      </div>
    }
  `,
  styles: `
    div {
      display: flex;
      flex-wrap: wrap;
      gap: 0 12px;
      align-items: end;
      justify-content: center;
      padding: 4px 12px;
    }

    p {
      flex-basis: 100%;
      margin: 2px 0;
      color: var(--mat-sys-on-surface-variant);
      font: var(--mat-sys-body-small);
      text-align: center;

      &:empty {
        display: none;
      }
    }

    // A loss leads with its verdict, and a win with its time.
    .won p {
      order: -1;
    }

    app-loss-verdict {
      flex: 1 1 240px;
      min-height: 84px;
      padding: 2px 0;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ResultSummary {
  readonly result = input.required<GameResult>();
  readonly board = input.required<Board>();

  private readonly translator = inject(Translator);
  private readonly texts = resource({ loader: () => this.translator.load('dialogs') });

  protected readonly coach = inject(LossCoach);
  protected readonly recap = computed(() =>
    this.texts.status() === 'resolved'
      ? this.translator.join(recapOf(this.translator.t, this.result()))
      : '',
  );

  constructor() {
    onePressPerGesture();
    // On a phone these words take their room from the board.
    afterRenderEffect(() => {
      this.coach.report();
      if (this.coach.studied()) return;
      untracked(() => showBlast(this.board(), this.result().game.position));
    });
  }
}
