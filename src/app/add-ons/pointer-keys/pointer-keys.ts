import { ChangeDetectionStrategy, Component, DOCUMENT, inject, input } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { fromEvent, merge } from 'rxjs';
import type { Board } from '../../board/board';
import { COVERED, isOpen } from '../../core/engine/cell';
import { OFF_GRID } from '../../core/engine/grid';
import { pointerMoveFor } from '../../core/input/pointer-keys';
import { GameService, GameStore } from '../../game';
import { SettingsStore } from '../../settings/settings-store';
import { isInDialog } from '../../ui/dialogs';

const TAKES_TYPING = 'input, textarea, select, [role=menu], [role=listbox], [role=combobox]';
const TAKES_PRESSES = 'button, a, summary';
/** Before every other listener, so that these keys win a clash. */
const FIRST = { capture: true };

/** Plays the player's own keys on the cell under the mouse. It shows nothing. */
@Component({
  selector: 'app-pointer-keys',
  template: '',
  host: { hidden: '' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PointerKeys {
  readonly board = input.required<Board>();

  private readonly page = inject(DOCUMENT);
  private readonly store = inject(GameStore);
  private readonly service = inject(GameService);
  private readonly settings = inject(SettingsStore);
  private mouse?: PointerEvent;
  /** The keyboard's cursor, while a no-guess board is dealt for one of these keys. */
  private keptCursor?: number;

  constructor() {
    const types = ['pointerover', 'pointermove', 'pointerout'];
    merge(...types.map((type) => fromEvent<PointerEvent>(this.page, type, FIRST)))
      .pipe(takeUntilDestroyed())
      .subscribe((event) => {
        if (event.pointerType === 'touch') return;
        this.mouse = event.type === 'pointerout' && !event.relatedTarget ? undefined : event;
      });
    fromEvent<KeyboardEvent>(this.page, 'keydown', FIRST)
      .pipe(takeUntilDestroyed())
      .subscribe((event) => this.press(event));
    this.store
      .on('search-ended', 'started')
      .pipe(takeUntilDestroyed())
      .subscribe(({ type }) => {
        if (type === 'search-ended' && this.keptCursor !== undefined) {
          this.store.moveCursor(this.keptCursor);
        }
        this.keptCursor = undefined;
      });
  }

  private press(event: KeyboardEvent): void {
    const { target, timeStamp } = event;
    const isIn = (selector: string): boolean =>
      target instanceof Element && !!target.closest(selector);
    const keys = this.settings.pointerKeys();
    if (!keys || isInDialog(target) || isIn(TAKES_TYPING)) return;
    const cell = this.cellUnderMouse();
    const move = pointerMoveFor(keys, event, isOpen(this.store.position()?.cells[cell] ?? COVERED));
    if (!move) return;
    if (cell === OFF_GRID && [' ', 'Enter'].includes(event.key) && isIn(TAKES_PRESSES)) return;
    // Off the board too: a mouse that slips must not turn the key into New game.
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat || cell === OFF_GRID) return;
    const kind = move === 'open' && this.settings.clickChords() ? 'activate' : move;
    this.service.act({ kind, cell, timeStamp });
    if (this.store.phase() === 'searching') this.keptCursor = this.store.cursor();
  }

  /** Looked up at each press, since the board can scroll or change under a mouse that is still. */
  private cellUnderMouse(): number {
    if (!this.mouse) return OFF_GRID;
    return this.board().cellOf(this.page.elementFromPoint(this.mouse.clientX, this.mouse.clientY));
  }
}
