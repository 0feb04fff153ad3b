import { Injectable, computed, inject, linkedSignal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import {
  Observable,
  catchError,
  concat,
  distinctUntilChanged,
  forkJoin,
  ignoreElements,
  map,
  of,
  startWith,
  switchMap,
  tap,
  timer,
} from 'rxjs';
import type { LossReport } from '../../core/solver/review/explain-loss';
import { GameStore, LiveGame } from '../../game';
import { Translator } from '../../i18n/translator';
import { Solver } from '../../workers/solver';
import { Announcer } from '../speech/announcer';
import { guessRuleOf } from '../../core/variants/mode-table';

/** A live region holds one announcement at a time, and the loss's own comes first. */
const SPEAK_AFTER_MS = 1200;

type Finding = LossReport | 'failed' | undefined;

/** Finds out why the game on the screen was lost, and says so once. */
@Injectable()
export class LossCoach {
  private readonly store = inject(GameStore);
  private readonly solver = inject(Solver);
  private readonly translator = inject(Translator);
  private readonly announcer = inject(Announcer);

  private readonly finding = toSignal(
    this.store.on('moved', 'restored', 'discarded', 'left').pipe(
      map(({ type, game }) => (type === 'moved' || type === 'restored' ? game : undefined)),
      // A lost daily that is opened again is there before this is.
      startWith(this.store.game()),
      map((game) => (game?.position.status === 'lost' ? game : undefined)),
      distinctUntilChanged(),
      switchMap((lost) => (lost ? this.judge(lost) : of(undefined))),
    ),
  );
  private readonly isStudying = linkedSignal({ source: this.finding, computation: () => false });

  readonly failed = computed(() => this.finding() === 'failed');
  readonly report = computed(() => {
    const finding = this.finding();
    return finding === 'failed' ? undefined : finding;
  });
  /** The report, while the board shows the position before the loss. */
  readonly studied = computed(() => (this.isStudying() ? this.report() : undefined));

  study(on: boolean): void {
    this.isStudying.set(on);
  }

  private judge({ log }: LiveGame): Observable<Finding> {
    return forkJoin([
      this.solver.run('explainLoss', log),
      import('./verdict-words'),
      this.translator.load('verdict'),
    ]).pipe(
      switchMap(([report, { verdictWords }]) => {
        const speak = (): void =>
          this.announcer.say(({ t }) => {
            // A proof speaks for itself.
            if (!report || this.isStudying()) return [];
            const { title, text } = verdictWords(t, report, guessRuleOf(log.rules));
            return [t('verdict.spokenTitle', { title }), text];
          });
        return concat(of(report), timer(SPEAK_AFTER_MS).pipe(tap(speak), ignoreElements()));
      }),
      catchError(() => of('failed' as const)),
    );
  }
}
