import { DOCUMENT, Injectable, inject } from '@angular/core';
import { Subscription } from 'rxjs';
import { Solver } from '../workers/solver';
import { canOpen } from '../core/engine/cell';
import { deal } from '../core/engine/deal';
import { Layout } from '../core/engine/layout';
import { CellMove, NoteMove } from '../core/engine/move';
import { isFinished } from '../core/engine/position';
import { seededRandom } from '../core/engine/random';
import { Clock } from '../platform/clock';
import { GameEvents } from './game-events';
import { GameStore } from './game-store';
import { Round, needsMines, withClockRunning, withMines, withMove } from './live-game';

/** Changes the round that is on the screen: moves, the laying of mines, and pauses. */
@Injectable({ providedIn: 'root' })
export class Turns {
  private readonly store = inject(GameStore);
  private readonly events = inject(GameEvents);
  private readonly solver = inject(Solver);
  private readonly clock = inject(Clock);
  private readonly document = inject(DOCUMENT);
  private search?: Subscription;

  constructor() {
    this.events.of('left', 'dropped').subscribe(() => this.search?.unsubscribe());
  }

  play(move: CellMove, timeStamp: number): void {
    const round = this.store.round();
    if (!round || this.store.phase() !== 'live' || isFinished(round.position)) return;
    if (!needsMines(round, move)) return this.commit(round, fromDailyStart(round, move), timeStamp);

    const { rules, id } = round.game;
    const seed = this.store.link()?.seed ?? id;
    if (rules.mode === 'no-guess') return this.findNoGuess(round, move, seed);
    const layout = deal(rules, rules.mode, move.cell, seededRandom(seed));
    this.commit(withMines(round, layout), move, timeStamp);
  }

  /** Back to the covered board, from a search that is running or has failed. */
  cancelSearch(): void {
    this.search?.unsubscribe();
    this.store.update({ phase: 'live' });
    this.store.requestFocus();
  }

  /** Logs that the player had help, which keeps the game off the leaderboard. */
  noteHint(): void {
    this.note({ kind: 'hint' });
  }

  setQuestionMarks(on: boolean): void {
    if (this.store.position()?.questionMarks !== on) this.note({ kind: 'question-marks', on });
  }

  pause(timeStamp: number): void {
    const round = this.stopClock(timeStamp);
    if (!round) return;
    this.store.update({ phase: 'paused' });
    this.store.requestFocus();
    this.events.emit({ type: 'paused', round });
  }

  resume(timeStamp: number): void {
    const paused = this.store.round();
    if (!paused || this.store.phase() !== 'paused') return;
    const round = withClockRunning(paused, timeStamp);
    this.store.update({ round, phase: 'live' });
    this.store.requestFocus();
    this.events.emit({ type: 'resumed', round });
  }

  togglePause(timeStamp: number): void {
    if (this.store.phase() === 'paused') this.resume(timeStamp);
    else this.pause(timeStamp);
  }

  /** Gives the stopped round, or nothing if no clock was running. */
  stopClock(timeStamp: number): Round | undefined {
    const running = this.store.round();
    if (!running || !this.store.running()) return undefined;
    const round = withMove(running, { kind: 'pause' }, timeStamp);
    this.store.update({ round });
    return round;
  }

  private commit(before: Round, move: CellMove, timeStamp: number): void {
    const round = withMove(before, move, timeStamp);
    this.store.update({ round, phase: 'live' });
    this.events.emit({ type: 'moved', round, move });
  }

  private note(move: NoteMove): void {
    const before = this.store.round();
    if (!before || this.store.phase() === 'loading' || isFinished(before.position)) return;
    const round = withMove(before, move, this.clock.now());
    this.store.update({ round });
    this.events.emit({ type: 'noted', round });
  }

  private findNoGuess({ game }: Round, move: CellMove, seed: string): void {
    this.store.update({ phase: 'searching', searched: 0 });
    const job = this.solver.watch('noGuess', { spec: game.rules, cell: move.cell, seed });
    this.search = job.subscribe({
      next: (report) => {
        if ('progress' in report) this.store.update({ searched: report.progress });
        else if (report.result) this.openFound(report.result.layout, move);
        else this.store.update({ phase: 'unfound' });
      },
      error: () => this.store.update({ phase: 'broken' }),
    });
  }

  /** The clock starts now that the board opens, not at the click that asked for it. */
  private openFound(layout: Layout, move: CellMove): void {
    const round = this.store.round();
    if (round) this.commit(withMines(round, layout), move, this.clock.now());
    this.store.requestFocus(move.cell);
    if (this.document.hidden) this.pause(this.clock.now());
  }
}

/** The daily board is guess-free only from its marked cell, so any first click opens that one. */
function fromDailyStart({ origin, position }: Round, move: CellMove): CellMove {
  const { daily, start } = origin;
  const isFirst = position.status === 'ready' && move.kind === 'open';
  return daily && start !== undefined && isFirst && canOpen(position.cells[move.cell])
    ? { kind: 'open', cell: start }
    : move;
}
