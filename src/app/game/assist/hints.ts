import { Injectable, computed, inject, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { Observable, Subject, catchError, filter, forkJoin, map, merge, of, switchMap } from 'rxjs';
import { PageFocus } from '../../ui/page-focus';
import { Solver } from '../../workers/solver';
import { OFF_GRID } from '../../core/engine/grid';
import { isCellMove } from '../../core/engine/move';
import { isFinished } from '../../core/engine/position';
import { Phrase, Translator } from '../../i18n/translator';
import type { Highlights, HintStep } from '../../core/solver/proof/hint-words';
import type { Proof } from '../../core/solver/proof/proof';
import { Announcer } from '../speech/announcer';
import { GameEvent } from '../game-state';
import { GameStore } from '../game-store';
import { LiveGame, viewOf } from '../live-game';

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

const plain = (key: string): ShownHint => ({ phrases: [{ key }], highlights: {}, more: false });

/** The Hint button: each press says more, until the board changes. */
@Injectable()
export class Hints {
  private readonly store = inject(GameStore);
  private readonly solver = inject(Solver);
  private readonly translator = inject(Translator);
  private readonly announcer = inject(Announcer);
  private readonly focus = inject(PageFocus);
  private readonly requests = new Subject<LiveGame | undefined>();
  private readonly hint = signal<ShownHint | undefined>(undefined);
  /** Held from the first press, so that all three speak of the same cell. */
  private asked?: { readonly step: HintStep; readonly near: number };
  private readonly turns = new Subject<void>();

  /** Emits when a press asks for the next step of the proof that is shown. */
  readonly turns$ = this.turns.asObservable();
  readonly shown = computed(() => (this.store.phase() === 'live' ? this.hint() : undefined));

  constructor() {
    const outdated$ = this.store.on('started', 'restored', 'left', 'moved').pipe(
      filter((event) => this.asked !== undefined && this.outdates(event)),
      map(() => (this.asked = undefined)),
    );
    // `switchMap` drops an answer that comes after the board has changed.
    merge(this.requests, outdated$)
      .pipe(
        switchMap((game) => (game ? this.answer(game) : of(undefined))),
        takeUntilDestroyed(),
      )
      .subscribe((hint) => {
        this.hint.set(hint);
        if (!hint || !this.shown()) return;
        // A proof speaks for itself.
        if (!hint.proofs) this.announcer.say(() => [this.translator.say(hint.phrases)]);
        // A hint that names its cell takes the keyboard there, ready to open it.
        if (hint.cell !== undefined) this.focus.toBoard(hint.cell);
      });
  }

  ask(): void {
    const game = this.store.game();
    if (!game || this.store.phase() !== 'live' || isFinished(game.position)) return;
    if (this.hint()?.proofs) return this.turns.next();
    const near = this.asked?.near ?? game.log.moves.findLast(isCellMove)?.cell ?? OFF_GRID;
    this.asked = { step: Math.min(3, (this.asked?.step ?? 0) + 1) as HintStep, near };
    // Before the first cell opens there is nothing to give away.
    if (game.position.status === 'playing') this.store.noteHint();
    this.requests.next(game);
  }

  dismiss(): void {
    this.asked = undefined;
    this.requests.next(undefined);
    this.focus.toBoard();
  }

  private outdates({ type, game }: GameEvent): boolean {
    const { kind } = game.position.outcome;
    if (type !== 'moved' || kind === 'opened' || kind === 'exploded') return true;
    return kind === 'marked' && this.hint()?.aboutFlags !== false;
  }

  private answer({ position, origin }: LiveGame): Observable<ShownHint> {
    if (!position.layout) return of(plain('coach.firstIsSafe'));
    if (position.status === 'ready') {
      return of(plain(origin.start === undefined ? 'coach.noClues' : 'coach.startHere'));
    }
    const { step = 1, near = OFF_GRID } = this.asked ?? {};
    return forkJoin([
      this.solver.run('hint', { view: viewOf(position), near }),
      import('../../core/solver/proof/hint-words'),
      this.translator.load('hints'),
    ]).pipe(
      map(([hint, { describeHint }]) => ({
        ...describeHint(hint, position, step),
        more: step < 3,
        cell: step === 3 && 'cell' in hint ? hint.cell : undefined,
        aboutFlags: hint.kind === 'guess' ? hint.flagged : 'wrongFlag' in hint,
      })),
      catchError(() => of(plain('coach.failed'))),
    );
  }
}
