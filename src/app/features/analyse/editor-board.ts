import {
  ChangeDetectionStrategy,
  Component,
  DestroyRef,
  ViewEncapsulation,
  afterNextRender,
  computed,
  inject,
  input,
  output,
  viewChild,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { Observable, filter, merge, startWith, switchMap, takeWhile, tap } from 'rxjs';
import { Announcer } from '../../add-ons/speech/announcer';
import { Board, Surface } from '../../board/board';
import { cellName, stateName } from '../../board/cell-label';
import { COVERED, CellCode, FLAG, isOpen } from '../../core/engine/cell';
import { OFF_GRID } from '../../core/engine/grid';
import { commandFor } from '../../core/input/keys';
import {
  bareClicks,
  penMarks,
  pointerEvents,
  touchStates,
  touchStream,
  unwantedDefaults,
} from '../../game';
import { Translator } from '../../i18n/translator';
import { isTouch } from '../../platform/events';
import { SettingsStore } from '../../settings/settings-store';
import { DoublePress } from '../../ui/double-press';
import { PageFocus } from '../../ui/page/page-focus';
import { findingNotes, withDoubts } from './finding-words';
import { Findings } from './findings';
import { PositionEditor } from './position-editor';
import { Tool } from './tool-palette';

/** The board that is edited, by mouse, touch and keys. */
@Component({
  selector: 'app-editor-board',
  imports: [Board],
  template: `<app-board
    [position]="editor.view()"
    [notes]="notes()"
    [cellSize]="settings.cellSize()"
    [padMoves]="false"
    [name]="name()"
  />`,
  styleUrl: './editor-board.scss',
  encapsulation: ViewEncapsulation.None,
  host: { '(keydown)': 'onKey($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EditorBoard {
  readonly tool = input.required<Tool>();
  /** Why? was asked of a covered cell. `by` is -1 to go back a step of its proof. */
  readonly asked = output<{ cell: number; by: 1 | -1 }>();
  readonly board = viewChild.required(Board);

  protected readonly editor = inject(PositionEditor);
  protected readonly settings = inject(SettingsStore);
  private readonly findings = inject(Findings);
  private readonly announcer = inject(Announcer);
  private readonly doublePress = inject(DoublePress);
  private readonly t = inject(Translator).t;

  protected readonly notes = computed(() =>
    withDoubts(
      findingNotes(this.findings.shown(), this.editor.view()),
      this.editor.picture()?.doubtful,
    ),
  );
  protected readonly name = computed(() => {
    const { rows, cols } = this.editor.view();
    return this.editor.total() === 'unknown'
      ? this.t('analyse.unsure.board', { rows, cols })
      : undefined;
  });

  constructor() {
    const destroyRef = inject(DestroyRef);
    inject(PageFocus).setBoard((cell) => {
      this.board().focus(cell);
      if (cell !== undefined) this.board().reveal(cell);
    });
    afterNextRender(() => {
      this.presses(this.board().surface()).pipe(takeUntilDestroyed(destroyRef)).subscribe();
    });
  }

  protected onKey(event: KeyboardEvent): void {
    const [cell, command] = [this.board().cellOf(event.target), commandFor('editor', event)];
    if (cell === OFF_GRID || !command) return;
    event.preventDefault();
    if (command === 'apply') this.use(this.tool(), cell);
    else if (command === 'flag') this.toggleFlag(cell);
    else if (command === 'cover') this.use(COVERED, cell);
    else if (command === 'why') this.use('why', cell);
    else if (command === 'why-back') this.ask(cell, -1);
    else if (command === 'dismiss') this.findings.ask(undefined);
    else this.use(Number(command), cell);
    if (command === 'flag' || event.key === '.' || Number(command) >= 0) this.advance(cell);
  }

  /** A position is typed as text is. A picture's cell is corrected where it stands. */
  private advance(cell: number): void {
    if (this.editor.picture() || cell + 1 === this.editor.view().cells.length) return;
    this.board().focus(cell + 1);
    this.board().reveal(cell + 1);
  }

  private presses(surface: Surface): Observable<unknown> {
    const { cellOf, host } = surface;
    const pointer$ = pointerEvents(surface);
    // A double click on the link that led here must not paint the board.
    const meant$ = pointer$.pipe(filter((event) => !this.doublePress.isStray(event, host)));
    const mouse$ = meant$.pipe(filter((event) => !isTouch(event)));
    const down$ = mouse$.pipe(
      filter(({ type, target }) => type === 'pointerdown' && cellOf(target) !== OFF_GRID),
    );
    const isMark = ({ button, ctrlKey }: PointerEvent): boolean => button === 2 || ctrlKey;
    const drag = (down: PointerEvent): Observable<unknown> => {
      const [tool, gesture] = [this.tool(), Symbol()];
      return mouse$.pipe(
        takeWhile(({ type, buttons }) => type === 'pointermove' && buttons === 1 && tool !== 'why'),
        startWith(down),
        tap(({ target }) => this.use(tool, cellOf(target), gesture)),
      );
    };
    return merge(
      down$.pipe(
        filter((down) => down.button === 0 && !isMark(down)),
        switchMap(drag),
      ),
      merge(down$.pipe(filter(isMark)), penMarks(meant$)).pipe(
        tap(({ target }) => this.toggleFlag(cellOf(target))),
      ),
      touchStates(touchStream(surface, meant$), this.settings.holdMs).pipe(
        tap(({ gesture }) => {
          if (gesture?.kind === 'view') this.board().pan(gesture);
          if (gesture?.kind === 'tap') this.use(this.tool(), gesture.cell);
          if (gesture?.kind === 'hold') this.toggleFlag(gesture.cell);
        }),
      ),
      bareClicks(surface, pointer$).pipe(
        tap(({ target }) => this.use(this.tool(), cellOf(target))),
      ),
      unwantedDefaults(surface, pointer$).pipe(tap((event) => event.preventDefault())),
    );
  }

  private use(tool: Tool, cell: number, gesture?: symbol): void {
    if (cell === OFF_GRID) return;
    if (tool === 'why') this.ask(cell, 1);
    else this.paint(cell, tool, gesture);
  }

  private toggleFlag(cell: number): void {
    this.use(this.editor.view().cells[cell] === FLAG ? COVERED : FLAG, cell);
  }

  private ask(cell: number, by: 1 | -1): void {
    if (!isOpen(this.editor.view().cells[cell])) return this.asked.emit({ cell, by });
    this.findings.ask(undefined);
    this.announcer.say(({ t }) => [t('analyse.askCovered')]);
  }

  private paint(cell: number, code: CellCode, gesture?: symbol): void {
    const before = this.editor.draft();
    this.editor.paint(cell, code, gesture);
    if (this.editor.draft() === before) return;
    // The picture's card says how many cells went with it.
    this.announcer.say(({ t }) => [
      stateName(t, code) + t('gap.list') + cellName(t, before.view, cell),
    ]);
  }
}
