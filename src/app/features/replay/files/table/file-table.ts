import { CdkVirtualScrollViewport, ScrollingModule } from '@angular/cdk/scrolling';
import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  afterRenderEffect,
  computed,
  inject,
  signal,
  untracked,
  viewChild,
} from '@angular/core';
import down from '@material-symbols/svg-400/rounded/arrow_downward.svg';
import up from '@material-symbols/svg-400/rounded/arrow_upward.svg';
import { clamp } from 'es-toolkit';
import { NO_VALUE } from '../../../../core/engine/statistics/figure-text';
import { Command, commandFor } from '../../../../core/input/keys';
import { formatSeconds } from '../../../../i18n/format';
import { Translator } from '../../../../i18n/translator';
import { Icon } from '../../../../ui/icon';
import { listedBoardName } from '../../../../ui/names/listed-board-name';
import type { OpenedFile } from '../../../../workers/file-jobs';
import { FILE_COLUMNS, FileColumn, orderAfterPress } from '../file-order';
import { OpenedFiles } from '../opened-files';

const ROW_HEIGHT = 32;
/** With half a row, to show that there are more. */
const ROWS_IN_SIGHT = 5.5;
const HEADINGS = -1;

/**
 * The opened files as a virtual table. It keeps the focus itself, since its rows come and go. Its
 * role is `treegrid`, whose cursor may be on a whole row; scripts know the board as the `grid`.
 */
@Component({
  selector: 'app-file-table',
  imports: [Icon, ScrollingModule],
  templateUrl: './file-table.html',
  styleUrl: './file-table.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FileTable {
  private readonly translator = inject(Translator);
  private readonly grid = viewChild.required<ElementRef<HTMLElement>>('grid');
  private readonly viewport = viewChild.required(CdkVirtualScrollViewport);
  private readonly dates = computed(
    () => new Intl.DateTimeFormat(this.translator.language(), { dateStyle: 'medium' }),
  );
  private readonly isRead = computed(() => !this.files.reading());
  private readonly cursorRow = signal(0);

  protected readonly t = this.translator.t;
  protected readonly files = inject(OpenedFiles);
  protected readonly columns = FILE_COLUMNS;
  protected readonly rowHeight = ROW_HEIGHT;
  protected readonly icons = { up, down };
  /** Where the keys are. The column counts only among the headings. */
  protected readonly row = computed(() => Math.min(this.cursorRow(), this.files.all().length - 1));
  protected readonly column = signal(0);
  protected readonly cursorId = computed(() =>
    this.row() === HEADINGS ? `file-column-${this.column()}` : `file-row-${this.row()}`,
  );
  protected readonly height = computed(
    () => (1 + Math.min(this.files.all().length, ROWS_IN_SIGHT)) * ROW_HEIGHT,
  );

  constructor() {
    afterRenderEffect(() => {
      this.height();
      untracked(() => this.viewport().checkViewportSize());
    });
    afterRenderEffect(() => {
      // Files that are read later move it down the table.
      this.isRead();
      const chosen = this.files.chosen();
      untracked(() => chosen && this.moveTo(this.files.all().indexOf(chosen)));
    });
  }

  protected textsOf({
    name,
    game: { summary, wasPlayed },
  }: OpenedFile): Record<FileColumn, string> {
    return {
      level: listedBoardName(this.t, summary),
      result: wasPlayed ? this.t(`files.result.${summary.result}`) : NO_VALUE,
      time: wasPlayed ? formatSeconds(summary.timeMs) : NO_VALUE,
      bbbv: String(summary.bbbv),
      date: this.dates().format(summary.endedAt),
      player: summary.name,
      file: name.slice(name.lastIndexOf('/') + 1),
    };
  }

  protected sortBy(column: number): void {
    this.files.order.update((order) => orderAfterPress(order, FILE_COLUMNS[column]));
    this.column.set(column);
    this.moveTo(HEADINGS);
  }

  protected choose(row: number): void {
    this.cursorRow.set(row);
    this.files.show(this.files.all()[row]);
  }

  protected onKey(event: KeyboardEvent): void {
    const [row, page] = [this.row(), Math.floor(ROWS_IN_SIGHT)];
    const isOnHeadings = row === HEADINGS;
    const actions: Partial<Record<Command<'grid'>, () => void>> = {
      up: () => this.moveTo(row - 1),
      down: () => this.moveTo(row + 1),
      'page-up': () => this.moveTo(row - page),
      'page-down': () => this.moveTo(row + page),
      first: () => this.moveTo(HEADINGS),
      home: () => this.moveTo(HEADINGS),
      last: () => this.moveTo(Infinity),
      end: () => this.moveTo(Infinity),
      // On a row, these two step through its replay.
      ...(isOnHeadings && { left: () => this.moveAcross(-1), right: () => this.moveAcross(1) }),
    };
    const press = (): void => (isOnHeadings ? this.sortBy(this.column()) : this.choose(row));
    const command = commandFor('grid', event);
    const action = ['Enter', ' '].includes(event.key) ? press : command && actions[command];
    if (!action) return;
    event.preventDefault();
    action();
  }

  private moveTo(row: number): void {
    this.cursorRow.set(clamp(row, HEADINGS, this.files.all().length - 1));
    const grid = this.grid().nativeElement;
    // The headings stick, and take one row of the height.
    const top = this.row() * ROW_HEIGHT;
    grid.scrollTop = clamp(grid.scrollTop, top + 2 * ROW_HEIGHT - this.height(), top);
  }

  private moveAcross(step: number): void {
    this.column.update((column) => clamp(column + step, 0, FILE_COLUMNS.length - 1));
    const heading = this.grid().nativeElement.querySelector(`#${this.cursorId()}`);
    heading?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }
}
