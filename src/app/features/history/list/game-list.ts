import { CdkVirtualScrollViewport, ScrollingModule } from '@angular/cdk/scrolling';
import {
  ChangeDetectionStrategy,
  Component,
  DestroyRef,
  ElementRef,
  afterEveryRender,
  afterNextRender,
  computed,
  inject,
  input,
  output,
  signal,
  viewChild,
} from '@angular/core';
import { Router } from '@angular/router';
import { clamp } from 'es-toolkit';
import { Command, commandFor } from '../../../core/input/keys';
import { RaceStarter } from '../../../add-ons/challenge/race-starter';
import { Translator } from '../../../i18n/translator';
import { mediaMatches } from '../../../platform/media';
import { FinishedGames } from '../../../storage/finished-games';
import { GameSummary } from '../../../core/records/schema';
import { ColumnHeadings } from './column-headings';
import { GameRow } from './game-row';
import { HistoryMemory } from '../history-memory';

const ROW_HEIGHT = { columns: 52, stacked: 68 };

/** A row's controls from left to right, as selectors. Only some rows have the second. */
const CONTROLS = ['a', '.race', '.delete'] as const;
type Control = (typeof CONTROLS)[number];

/** The games as a virtual grid. Tab enters it at one row, and the arrow keys move within it. */
@Component({
  selector: 'app-game-list',
  imports: [ScrollingModule, ColumnHeadings, GameRow],
  templateUrl: './game-list.html',
  styleUrl: './game-list.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GameList {
  readonly games = input.required<readonly GameSummary[]>();
  /** False while more games are being read. */
  readonly isWhole = input.required<boolean>();
  readonly deleted = output<GameSummary>();

  protected readonly t = inject(Translator).t;
  protected readonly memory = inject(HistoryMemory);
  protected readonly isStacked = mediaMatches('(width < 760px)');
  protected readonly idOf = (_: number, { id }: GameSummary): string => id;

  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly viewport = viewChild.required(CdkVirtualScrollViewport);
  private readonly router = inject(Router);
  private readonly finished = inject(FinishedGames);
  private readonly starter = inject(RaceStarter);
  private readonly drawn = signal({ start: 0, end: Infinity });
  private readonly current = signal(0);
  private readonly row = computed(() => this.nearestRow(this.current()));
  private control: Control = 'a';
  /** The row that should have the focus is not drawn yet. */
  private isFocusPending = false;

  protected readonly rowHeight = computed(() =>
    this.isStacked() ? ROW_HEIGHT.stacked : ROW_HEIGHT.columns,
  );
  /** Always a row that is drawn, or Tab would skip the list. */
  protected readonly tabStop = computed(() =>
    Math.max(this.drawn().start, Math.min(this.row(), this.drawn().end - 1)),
  );

  constructor() {
    // The viewport follows only the window's size, and a notice or a change of pane alters its own.
    const resizes = new ResizeObserver(() => this.viewport().checkViewportSize());
    inject(DestroyRef).onDestroy(() => resizes.disconnect());
    afterNextRender(() => {
      resizes.observe(this.host);
      this.viewport().renderedRangeStream.subscribe((range) => this.drawn.set(range));
    });
    const isBack = this.router.lastSuccessfulNavigation()?.trigger === 'popstate';
    let returnTo = isBack ? this.memory.opened : undefined;
    this.memory.opened = undefined;
    afterEveryRender(() => {
      const isListed =
        returnTo && (this.isWhole() || this.games().some(({ id }) => id === returnTo));
      if (returnTo && isListed && this.viewport().getRenderedRange().end > 0) {
        this.show(returnTo);
        returnTo = undefined;
      }
      if (this.isFocusPending) this.focusRow();
    });
  }

  /** Scrolls to a game and focuses it, if it is listed. */
  show(id: string): void {
    const index = this.games().findIndex((game) => game.id === id);
    if (index >= 0) this.moveTo(index, 'a');
  }

  /** For when the focused row has gone: to the row in its place, or else to the list itself. */
  regainFocus(): void {
    if (!this.focusRow()) this.scroller.focus({ preventScroll: true });
  }

  toTop(): void {
    this.current.set(0);
    this.viewport().scrollToOffset(0);
  }

  protected noteFocus(index: number, { target }: Event): void {
    this.current.set(index);
    this.control = CONTROLS.find((control) => (target as Element).matches(control)) ?? 'a';
  }

  /** The replay's page says why a game can't be raced, as when its moves are lost. */
  protected async race(summary: GameSummary): Promise<void> {
    this.memory.opened = summary.id;
    const game = await this.finished.log(summary.id);
    const hasStarted = game && (await this.starter.againstOwn(game, summary));
    if (!hasStarted) await this.router.navigate(['/replay', summary.id]);
  }

  protected onKey(event: KeyboardEvent): void {
    if (event.shiftKey) return;
    const row = this.focusedRow() ?? this.row();
    const page = Math.max(1, Math.floor(this.scroller.clientHeight / this.rowHeight()) - 1);
    const actions: Partial<Record<Command<'grid'> | Command<'history'>, () => void>> = {
      up: () => this.moveTo(row - 1),
      down: () => this.moveTo(row + 1),
      'page-up': () => this.moveTo(row - page),
      'page-down': () => this.moveTo(row + page),
      first: () => this.moveTo(0),
      home: () => this.moveTo(0),
      last: () => this.moveTo(Infinity),
      end: () => this.moveTo(Infinity),
      left: () => this.moveTo(row, this.controlBeside(row, -1)),
      right: () => this.moveTo(row, this.controlBeside(row, 1)),
      delete: () => {
        const isOnRow = event.target !== this.scroller && !this.isFocusPending;
        if (isOnRow && !event.repeat) this.deleted.emit(this.games()[row]);
      },
    };
    const command = commandFor('grid', event) ?? commandFor('history', event);
    const action = command && actions[command];
    if (!action) return;
    event.preventDefault();
    action();
  }

  private get scroller(): HTMLElement {
    return this.viewport().elementRef.nativeElement;
  }

  /** Read from the page, since a game from another tab moves every row down. */
  private focusedRow(): number | undefined {
    const row = this.scroller.querySelector('[role=row]:focus-within');
    return row && !this.isFocusPending ? Number(row.getAttribute('aria-rowindex')) - 1 : undefined;
  }

  private moveTo(index: number, control = this.control): void {
    this.current.set(this.nearestRow(index));
    this.control = control;
    const { scrollTop, clientHeight } = this.scroller;
    const top = this.row() * this.rowHeight();
    const lowest = top + this.rowHeight() - clientHeight;
    this.viewport().scrollToOffset(clamp(scrollTop, lowest, top));
    this.isFocusPending = true;
    this.focusRow();
  }

  private controlBeside(row: number, step: number): Control {
    const controls = CONTROLS.filter((control) => control !== '.race' || this.find(row, control));
    return controls[controls.indexOf(this.control) + step] ?? this.control;
  }

  private find(row: number, control: Control): HTMLElement | null {
    return this.scroller.querySelector(`[aria-rowindex="${row + 1}"] ${control}`);
  }

  private focusRow(): boolean {
    const element = this.find(this.row(), this.control) ?? this.find(this.row(), 'a');
    if (!element) return false;
    this.isFocusPending = false;
    element.focus({ preventScroll: true });
    // At high zoom the page scrolls too. Not at once, when the rows are not yet in their places.
    requestAnimationFrame(() => {
      const isStillWanted = element.matches(':focus') && !this.isFocusPending;
      if (isStillWanted) element.scrollIntoView({ block: 'nearest' });
    });
    return true;
  }

  private nearestRow(index: number): number {
    return clamp(index, 0, Math.max(0, this.games().length - 1));
  }
}
