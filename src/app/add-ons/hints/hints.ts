import { Injectable, computed, inject, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import {
  Observable,
  Subject,
  catchError,
  filter,
  finalize,
  forkJoin,
  map,
  merge,
  of,
  switchMap,
  tap,
  timer,
} from 'rxjs';
import { BoardTurn } from '../../board/board-turn';
import { turnPhrases } from '../../board/turn';
import { isOpen } from '../../core/engine/cell';
import { Rules } from '../../core/engine/game';
import { OFF_GRID, colOf, rowOf } from '../../core/engine/grid';
import { isCellMove } from '../../core/engine/move';
import { isFinished } from '../../core/engine/position';
import type { Highlights, HintStep } from '../../core/solver/proof/hint-words';
import type { Proof } from '../../core/solver/proof/proof';
import { MODE_VARIANTS, guessRuleOf } from '../../core/variants/mode-table';
import { GameEvent, GameStore, LiveGame, viewOf } from '../../game';
import { Phrase, Translator } from '../../i18n/translator';
import { PageFocus } from '../../ui/page/page-focus';
import { Solver } from '../../workers/solver';
import { Announcer } from '../speech/announcer';

export interface ShownHint {
  readonly phrases: readonly Phrase[];
  readonly highlights: Partial<Highlights>;
  /** Drawn step by step, in place of the phrases. */
  readonly proofs?: readonly Proof[];
  /** Whether another press would say more. */
  readonly more: boolean;
  /** The cell to open, once the hint names it. */
  readonly cell?: number;
  /** It speaks of the player's flags, so a new mark may outdate it. */
  readonly aboutFlags?: boolean;
}

/** An answer that takes longer than this says that it is on its way. */
const SLOW_MS = 300;

const plain = (key: string): ShownHint => ({ phrases: [{ key }], highlights: {}, more: false });

function firstHint(rules: Rules | undefined): ShownHint {
  const cell = rules && MODE_VARIANTS[rules.mode].bestStart?.(rules);
  if (!rules || cell === undefined) return plain('coach.firstIsSafe');
  const params = { row: rowOf(rules, cell) + 1, col: colOf(rules, cell) + 1 };
  const phrases = [{ key: 'coach.bestStart', params }];
  return { phrases, highlights: { safe: [cell] }, more: false, cell };
}

/** The Hint button's press, Why? on a cell, or Why? while it waits for one. */
type Question =
  | { readonly kind: 'hint'; readonly step: number; readonly near: number }
  | { readonly kind: 'why'; readonly cell: number }
  | { readonly kind: 'choose' };

/** The Hint button, where each press says more, and Why?. An answer lasts until the board changes. */
@Injectable()
export class Hints {
  private readonly store = inject(GameStore);
  private readonly solver = inject(Solver);
  private readonly translator = inject(Translator);
  private readonly announcer = inject(Announcer);
  private readonly focus = inject(PageFocus);
  private readonly questions = new Subject<Question | undefined>();
  private readonly turns = new Subject<1 | -1>();
  private readonly hint = signal<ShownHint | undefined>(undefined);
  private readonly isChoosing = signal(false);
  private readonly waiting = signal(false);
  private readonly slow = signal(false);
  private readonly turn = inject(BoardTurn);
  private readonly isTurned = computed(() => {
    const position = this.store.position();
    return position && this.turn.isTurned(position);
  });
  private asked?: Question;

  readonly shown = computed((): ShownHint | undefined => {
    const hint = this.store.phase() === 'live' ? this.hint() : undefined;
    return hint && this.isTurned() ? { ...hint, phrases: turnPhrases(true, hint.phrases) } : hint;
  });
  readonly isWaiting = this.waiting.asReadonly();
  readonly isSlow = this.slow.asReadonly();
  /** While true, a press on a cell asks why and makes no move, so a double click opens nothing. */
  readonly choosing = this.isChoosing.asReadonly();
  /** Emits when a key asks for the next step (1) of the proof that is shown, or the one before. */
  readonly turns$ = this.turns.asObservable();

  constructor() {
    const outdated$ = this.store.on('started', 'restored', 'left', 'moved').pipe(
      filter((event) => this.asked !== undefined && this.outdates(event)),
      map(() => undefined),
    );
    // `switchMap` drops an answer that comes after the board has changed.
    merge(this.questions, outdated$)
      .pipe(
        tap((question) => {
          this.asked = question;
          if (!question || question.kind === 'hint') this.isChoosing.set(false);
        }),
        switchMap((question) => (question ? this.answer(question) : of(undefined))),
        takeUntilDestroyed(),
      )
      .subscribe((answer) => {
        this.hint.set(answer);
        const hint = this.shown();
        if (!hint) return;
        // A proof speaks for itself.
        if (!hint.proofs) this.announcer.say(() => [this.translator.say(hint.phrases)]);
        // A hint that names its cell takes the keyboard there, ready to open it.
        if (hint.cell !== undefined) this.focus.toBoard(hint.cell);
      });
  }

  ask(): void {
    const game = this.openGame();
    // A press made for want of an answer would skip a step that was never seen.
    if (!game || this.slow() || (this.waiting() && !this.hint()?.more)) return;
    if (this.hint()?.proofs) return this.turns.next(1);
    // `near` is held from the first press, so that all three speak of the same cell.
    const { step, near } =
      this.asked?.kind === 'hint'
        ? this.asked
        : { step: 0, near: game.log.moves.findLast(isCellMove)?.cell ?? OFF_GRID };
    this.questions.next({ kind: 'hint', step: Math.min(3, step + 1), near });
  }

  back(): void {
    this.turns.next(-1);
  }

  why(cell: number): void {
    const cells = this.openGame()?.position.cells;
    if (!cells || !(cell in cells)) return;
    this.questions.next(isOpen(cells[cell]) ? { kind: 'choose' } : { kind: 'why', cell });
  }

  /** Has each press on a cell ask why, until the answer is dismissed. */
  choose(): void {
    if (!this.openGame()) return;
    this.isChoosing.set(this.store.status() === 'playing');
    this.questions.next({ kind: 'choose' });
    this.focus.toBoard();
  }

  dismiss(): void {
    this.questions.next(undefined);
    this.focus.toBoard();
  }

  private openGame(): LiveGame | undefined {
    const game = this.store.game();
    return game && this.store.phase() === 'live' && !isFinished(game.position) ? game : undefined;
  }

  private outdates({ type, game }: GameEvent): boolean {
    const { kind } = game.position.outcome;
    if (type !== 'moved' || kind === 'opened' || kind === 'exploded') return true;
    return kind === 'marked' && this.hint()?.aboutFlags !== false;
  }

  private answer(question: Question): Observable<ShownHint> {
    const { position, origin, log } = this.store.game() ?? {};
    if (!position?.layout) return of(firstHint(log?.rules));
    if (position.status === 'ready') {
      return of(plain(origin?.start === undefined ? 'coach.noClues' : 'coach.startHere'));
    }
    if (question.kind === 'choose') return of(plain('coach.choose'));
    const mode = log?.rules.mode;
    const caveat = mode && MODE_VARIANTS[mode].skewsOdds ? [{ key: 'coach.oddsGuide' }] : [];
    const [view, rule] = [viewOf(position), guessRuleOf(log?.rules)];
    const words$ = forkJoin([
      import('../../core/solver/proof/hint-words'),
      this.translator.load('hints'),
    ]);
    const answer$: Observable<ShownHint> =
      question.kind === 'why'
        ? forkJoin([this.solver.run('why', { view, cell: question.cell, rule }), words$]).pipe(
            map(([why, [{ describeWhy }]]) => {
              const told = describeWhy(why, view);
              const phrases = [...told.phrases, ...(why.kind === 'odds' ? caveat : [])];
              return { ...told, phrases, more: false, aboutFlags: false };
            }),
          )
        : forkJoin([this.solver.run('hint', { view, near: question.near }), words$]).pipe(
            map(([hint, [{ describeHint }]]) => ({
              ...describeHint(hint, view, question.step as HintStep, !!rule),
              more: question.step < 3,
              cell: question.step === 3 && 'cell' in hint ? hint.cell : undefined,
              aboutFlags: hint.kind === 'guess' ? hint.flagged : 'wrongFlag' in hint,
            })),
          );
    return this.waitFor(answer$);
  }

  /** Only an answer that arrives counts as help. */
  private waitFor(answer$: Observable<ShownHint>): Observable<ShownHint> {
    this.waiting.set(true);
    const patience = timer(SLOW_MS).subscribe(() => {
      this.slow.set(true);
      if (this.openGame()) this.announcer.say(({ t }) => [t('coach.working')]);
    });
    return answer$.pipe(
      tap(() => this.store.noteHint()),
      catchError(() => {
        // The next press asks for the same step again.
        if (this.asked?.kind === 'hint') this.asked = { ...this.asked, step: this.asked.step - 1 };
        return of(plain('coach.failed'));
      }),
      finalize(() => {
        patience.unsubscribe();
        this.waiting.set(false);
        this.slow.set(false);
      }),
    );
  }
}
