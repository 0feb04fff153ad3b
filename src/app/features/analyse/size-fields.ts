import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { Announcer } from '../../add-ons/speech/announcer';
import { MAX_SIDE, cellCount } from '../../core/engine/grid';
import { LEVELS, LEVEL_NAMES, Level, Range } from '../../core/engine/levels';
import { readWholeNumber } from '../../core/engine/typed-text';
import { Translator } from '../../i18n/translator';
import { PageFocus } from '../../ui/page/page-focus';
import { untilChange } from '../../ui/signals';
import { PositionEditor } from './position-editor';

const FIELDS = ['rows', 'cols', 'mines'] as const;
type Field = (typeof FIELDS)[number];

/** The board's size and mine total, which apply as they are typed. */
@Component({
  selector: 'app-size-fields',
  imports: [MatButton],
  templateUrl: './size-fields.html',
  styleUrl: './size-fields.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SizeFields {
  protected readonly t = inject(Translator).t;
  protected readonly editor = inject(PositionEditor);
  protected readonly fields = FIELDS;
  protected readonly levels = LEVEL_NAMES;
  protected readonly wrong = untilChange<Field>(this.editor.view);

  /** Until its field is left, or the position changes by other means. */
  protected readonly typed = untilChange<{ field: Field; text: string }>(this.editor.view);

  private readonly announcer = inject(Announcer);
  private readonly focus = inject(PageFocus);

  /** All that is typed into a field at one visit is one step to undo. */
  private visit = Symbol();

  protected shown(field: Field): number | '' {
    return field === 'mines' && this.editor.total() === 'unknown' ? '' : this.editor.view()[field];
  }

  protected useLevel(level: Level): void {
    const { rows, cols, mines } = LEVELS[level];
    this.editor.resize({ rows, cols, mines });
    this.announcer.say(({ t }) => [t('board.label', { rows, cols, count: mines })]);
  }

  protected confirmTotal(): void {
    this.editor.resize({ mines: this.editor.view().mines });
    this.focus.toBoard();
  }

  protected begin(input: HTMLInputElement): void {
    this.visit = Symbol();
    input.select();
  }

  protected take(field: Field, text: string): void {
    const value = readWholeNumber(text, this.rangeOf(field));
    // On the way to 101 the board was cut to 10, which nobody asked for.
    this.editor.resize(value === undefined ? {} : { [field]: value }, this.visit);
    this.typed.set({ field, text });
    this.wrong.set(value === undefined && text.trim() ? field : undefined);
  }

  protected message(field: Field): string {
    const name = this.t(`analyse.field.${field}`);
    return this.t('analyse.range', { name, ...this.rangeOf(field) });
  }

  private rangeOf(field: Field): Range {
    return field === 'mines'
      ? { min: 0, max: cellCount(this.editor.view()) }
      : { min: 1, max: MAX_SIDE };
  }
}
