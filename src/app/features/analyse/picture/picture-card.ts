import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  afterRenderEffect,
  computed,
  inject,
  input,
  output,
  viewChild,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { colOf, rowOf } from '../../../core/engine/grid';
import type { PictureGrid } from '../../../core/picture/pixels';
import { Translator } from '../../../i18n/translator';
import { Dialogs } from '../../../ui/dialogs';
import { PageFocus } from '../../../ui/page/page-focus';
import { MAX_MEGAPIXELS, MAX_PICTURE_MIB } from '../../../workers/picture-file';
import { PositionEditor } from '../position-editor';
import type { GridDialog, GridQuestion } from './grid-dialog';
import { PictureImport } from './picture-import';
import { PicturePart, bitmapOf } from './picture-part';

/** The picture that the position was read from, what is doubtful in it, or why it wasn't read. */
@Component({
  selector: 'app-picture-card',
  imports: [MatButton, PicturePart],
  templateUrl: './picture-card.html',
  styleUrl: './picture-card.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PictureCard {
  /** The board's cursor, which the picture shows too. */
  readonly cursor = input.required<number>();
  readonly browse = output();

  private readonly translator = inject(Translator);
  private readonly dialogs = inject(Dialogs);
  private readonly focus = inject(PageFocus);
  private readonly alert = viewChild<ElementRef<HTMLElement>>('alert');

  protected readonly t = this.translator.t;
  protected readonly editor = inject(PositionEditor);
  protected readonly pictures = inject(PictureImport);
  protected readonly bitmap = bitmapOf(() => this.editor.picture()?.screenshot.file);

  protected readonly state = computed(() => {
    if (this.pictures.isReading()) return undefined;
    return this.pictures.failure() ? 'failed' : this.editor.picture() && 'read';
  });
  protected readonly refusal = computed(() => {
    const error = this.pictures.failure()?.error;
    const limits = { mib: MAX_PICTURE_MIB, megapixels: MAX_MEGAPIXELS };
    return error && this.t(`analyse.picture.refusal.${error.cause}`, { ...error, ...limits });
  });
  protected readonly status = computed(() => {
    const picture = this.editor.picture();
    if (this.pictures.isReading()) return this.t('analyse.picture.reading');
    if (!picture || this.pictures.failure()) return '';
    const { grid, doubtful, spread } = picture;
    return this.translator.join([
      spread
        ? this.t('analyse.picture.spread', { count: spread.count })
        : this.t('analyse.picture.read', { rows: grid.rows, cols: grid.cols }),
      ...(doubtful.length ? [this.t('analyse.picture.doubtful', { count: doubtful.length })] : []),
    ]);
  });
  /** The picture that the player can set a grid on: one that failed, or else the one that is shown. */
  protected readonly question = computed((): GridQuestion | undefined => {
    const failure = this.pictures.failure();
    if (!failure) return this.editor.picture();
    const { file, error } = failure;
    return error.cause === 'no-board' || error.cause === 'cut-off'
      ? { screenshot: { file, width: error.width, height: error.height } }
      : undefined;
  });

  constructor() {
    // A paste or a drop may come while this card is out of sight.
    afterRenderEffect(() => this.alert()?.nativeElement.scrollIntoView({ block: 'nearest' }));
  }

  /** A cell's place in the grid that lies over the picture. */
  protected placeOf(cell: number): string {
    const size = this.editor.view();
    return `${rowOf(size, cell) + 1} / ${colOf(size, cell) + 1}`;
  }

  protected toNextDoubt(doubtful: readonly number[]): void {
    this.focus.toBoard(doubtful.find((cell) => cell > this.cursor()) ?? doubtful[0]);
  }

  protected async setGrid(data: GridQuestion): Promise<void> {
    const grid = await this.dialogs.open<GridDialog, PictureGrid>(
      import('./grid-dialog').then(({ GridDialog }) => GridDialog),
      { data, width: '960px', maxWidth: 'calc(100vw - 16px)' },
    );
    if (!grid) return;
    this.pictures.read(data.screenshot.file, grid);
    this.focus.toBoard();
  }

  /** Each of these takes away the button that was pressed, so the focus needs a new place. */
  protected run(action: 'narrowCorrection' | 'acceptDoubtful' | 'closePicture'): void {
    this.editor[action]();
    this.focus.toBoard();
  }

  protected dismiss(): void {
    this.pictures.cancel();
    this.focus.toBoard();
  }
}
