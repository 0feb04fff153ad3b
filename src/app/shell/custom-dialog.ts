import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { ReactiveFormsModule, FormControl, FormGroup } from '@angular/forms';
import { MatButton } from '@angular/material/button';
import { MatCheckbox } from '@angular/material/checkbox';
import { MAT_DIALOG_DATA, MatDialogModule, MatDialogRef } from '@angular/material/dialog';
import { MatInputModule } from '@angular/material/input';
import { clamp } from 'es-toolkit';
import { ScreenFill } from '../add-ons/game-area/screen-fill';
import { cellCount } from '../core/engine/grid';
import {
  BoardSpec,
  CUSTOM_SIDE,
  LEVELS,
  LIFTED_SIDE,
  Range,
  customMineRange,
  isPastLimits,
} from '../core/engine/levels';
import { readWholeNumber } from '../core/engine/typed-text';
import { Translator } from '../i18n/translator';
import { SettingsStore } from '../settings/settings-store';
import { AS_YOU_TYPE } from '../ui/as-you-type';
import { boardName } from '../ui/names/board-name';
import { ImeSafe } from '../ui/ime-safe';

type Field = keyof BoardSpec;

/** Beginner as the world rankings play it. */
const SMALL: BoardSpec = { rows: 8, cols: 8, mines: 10 };

/** Closes with the board that the player asked for, or with nothing. */
@Component({
  selector: 'app-custom-dialog',
  imports: [ReactiveFormsModule, MatButton, MatCheckbox, MatDialogModule, MatInputModule, ImeSafe],
  templateUrl: './custom-dialog.html',
  styleUrl: './custom-dialog.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CustomDialog {
  protected readonly t = inject(Translator).t;
  protected readonly fields = ['rows', 'cols', 'mines'] as const;
  protected readonly asYouType = AS_YOU_TYPE;
  protected readonly form = new FormGroup({
    rows: new FormControl('', { nonNullable: true }),
    cols: new FormControl('', { nonNullable: true }),
    mines: new FormControl('', { nonNullable: true }),
  });

  private readonly dialog = inject<MatDialogRef<CustomDialog, BoardSpec>>(MatDialogRef);
  private readonly current = inject<BoardSpec>(MAT_DIALOG_DATA);
  private readonly settings = inject(SettingsStore);
  private readonly screen = inject(ScreenFill);

  protected readonly small = SMALL;
  protected readonly liftedSide = { ...LIFTED_SIDE };
  protected readonly isLifted = signal(this.settings.anySize() || isPastLimits(this.current));
  /** What a button last put in the fields, for a screen reader. */
  protected readonly offered = signal('');

  constructor() {
    const { controls } = this.form;
    for (const field of this.fields) {
      controls[field].setValidators(() =>
        this.read(field) === undefined ? { range: true } : null,
      );
    }
    // The board of a link may be one that this dialog can't make.
    this.write(this.current);
    for (const side of [controls.rows, controls.cols]) {
      side.valueChanges.subscribe(() => controls.mines.updateValueAndValidity());
    }
  }

  protected rangeParams(field: Field): Record<string, number> {
    return { ...this.rangeOf(field) };
  }

  protected nameOf(spec: BoardSpec): string {
    return boardName(this.t, spec);
  }

  protected lift(anySize: boolean): void {
    this.isLifted.set(anySize);
    this.settings.change({ anySize });
    for (const field of this.fields) this.form.controls[field].updateValueAndValidity();
  }

  protected offer(spec: BoardSpec): void {
    if (isPastLimits(spec)) this.lift(true);
    this.write(spec);
    this.offered.set(this.nameOf(this.typed() ?? spec));
  }

  /** The mines stay as dense as they were. */
  protected fillScreen(): void {
    const [size, was] = [this.screen.size(), this.typed() ?? LEVELS.intermediate];
    this.offer({ ...size, mines: Math.round((was.mines * cellCount(size)) / cellCount(was)) });
  }

  protected confirm(): void {
    const spec = this.typed();
    if (spec) this.dialog.close(spec);
  }

  private typed(): BoardSpec | undefined {
    const [rows, cols, mines] = this.fields.map((field) => this.read(field));
    return rows && cols && mines ? { rows, cols, mines } : undefined;
  }

  private write(spec: BoardSpec): void {
    for (const field of this.fields) {
      const { min, max } = this.rangeOf(field);
      this.form.controls[field].setValue(String(clamp(spec[field], min, max)));
    }
  }

  private read(field: Field): number | undefined {
    return readWholeNumber(this.form.controls[field].value, this.rangeOf(field));
  }

  private rangeOf(field: Field): Range {
    const side = this.isLifted() ? LIFTED_SIDE : CUSTOM_SIDE;
    if (field !== 'mines') return side;
    const { max } = side;
    return customMineRange({ rows: this.read('rows') ?? max, cols: this.read('cols') ?? max });
  }
}
