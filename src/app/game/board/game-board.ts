import {
  ChangeDetectionStrategy,
  Component,
  DestroyRef,
  ElementRef,
  afterNextRender,
  afterRenderEffect,
  computed,
  inject,
  input,
  signal,
  viewChild,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { Board } from '../../board/board';
import { BoardTurn } from '../../board/board-turn';
import { CellNotes } from '../../board/cell-view';
import { CELL_STATES, FLAG, isOpen } from '../../core/engine/cell';
import { OFF_GRID, neighbourTable } from '../../core/engine/grid';
import { Position, startPosition } from '../../core/engine/position';
import { Gesture } from '../../core/input/touch';
import { SettingsStore } from '../../settings/settings-store';
import { DoublePress } from '../../ui/double-press';
import { PageFocus } from '../../ui/page/page-focus';
import { GameKeys } from '../game-keys';
import { GameService } from '../game-service';
import { GameStore } from '../game-store';
import { FinishedNumbers } from './finished-numbers';
import { Cue, HoldCue } from './hold-cue';
import { shownGame } from './shown-game';

/** A board that plays the route's game, by mouse, touch and keys. */
@Component({
  selector: 'app-game-board',
  imports: [Board, FinishedNumbers, HoldCue],
  template: `
    <app-board
      [position]="shown()"
      [notes]="notes()"
      [cellSize]="cellSize() ?? settings.cellSize()"
      [turned]="turn.isTurned(shown())"
      [wholeWidth]="wholeWidth()"
      [pressed]="store.sunk()"
      [cursor]="store.cursor()"
      [attr.inert]="paused() ? '' : null"
      [attr.aria-hidden]="paused() || null"
      [scrollZoom]="store.wantedScrollZoom()"
      (cursorChange)="store.moveCursor($event)"
      (scrolled)="store.noteScrollZoom($event)"
    >
      @if (settings.dimFinished() && game().position.status === 'playing') {
        @defer (on immediate) {
          <app-finished-numbers [board]="board()" />
        }
      }
    </app-board>
    <ng-content />
    @for (cue of cues(); track cue) {
      <app-hold-cue [cue]="cue" (animationend)="cues.set([])" />
    }
  `,
  styles: `
    :host {
      position: relative;
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
      min-width: 0;
      min-height: 0;
    }
  `,
  host: { '(keydown)': 'onKey($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GameBoard {
  protected readonly game = shownGame();
  readonly notes = input<CellNotes>(new Map());
  /** Overrules the setting. */
  readonly cellSize = input<number>();
  readonly wholeWidth = input(false);
  /** Drawn in place of the game's position, for a look back at it. */
  readonly earlier = input<Position>();
  readonly board = viewChild.required(Board);

  protected readonly store = inject(GameStore);
  protected readonly settings = inject(SettingsStore);
  protected readonly turn = inject(BoardTurn);
  private readonly keys = inject(GameKeys);
  private readonly doublePress = inject(DoublePress);
  protected readonly cues = signal<readonly Cue[]>([]);
  protected readonly paused = computed(() => this.store.phase() === 'paused');
  /** Whether its content, a cover, should stand in front of it. */
  readonly covered = computed(() => !['live', 'loading'].includes(this.store.phase()));
  /** A paused board holds no numbers at all, so that nothing can read them. */
  protected readonly shown = computed(() =>
    this.paused() ? startPosition(this.game().log.rules) : (this.earlier() ?? this.game().position),
  );

  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;

  constructor() {
    const [service, destroyRef] = [inject(GameService), inject(DestroyRef)];
    inject(PageFocus).setBoard((cell) => this.focus(cell));
    // Made now, or the first click would wait for it.
    afterRenderEffect(() => neighbourTable(this.board().drawnSize()));
    afterNextRender(() => {
      service
        .connect(this.board().surface())
        .pipe(takeUntilDestroyed(destroyRef))
        .subscribe((gesture) => this.show(gesture));
    });
  }

  protected onKey(event: KeyboardEvent): void {
    const cell = this.board().cellOf(event.target);
    const isStray =
      cell !== OFF_GRID && this.doublePress.isStray(event, this.board().surface().host);
    if (isStray) event.preventDefault();
    else this.keys.handle(event, cell);
  }

  private show(gesture: Gesture): void {
    if (gesture.kind === 'view') return this.board().pan(gesture);
    const position = this.store.position();
    const didSomething = position && ['marked', 'opened'].includes(position.outcome.kind);
    if (gesture.kind !== 'hold' || !didSomething || !(gesture.cell in position.cells)) return;
    const code = position.cells[gesture.cell];
    const flaggedAround = position.outcome.kind === 'marked' && isOpen(code);
    this.cues.set([{ ...gesture, state: CELL_STATES[flaggedAround ? FLAG : code] }]);
    // eslint-disable-next-line compat/supported -- Safari goes without the buzz
    navigator.vibrate?.(20);
  }

  private focus(cell?: number): void {
    if (this.covered()) return this.host.querySelector('button')?.focus();
    this.board().focus(cell);
    if (cell !== undefined) this.board().reveal(cell);
  }
}
