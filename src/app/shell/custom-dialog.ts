import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { ReactiveFormsModule, FormControl, FormGroup } from '@angular/forms';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule, MatDialogRef } from '@angular/material/dialog';
import { MatInputModule } from '@angular/material/input';
import { clamp } from 'es-toolkit';
import { BoardSpec, CUSTOM_SIDE, Range, customMineRange } from '../core/engine/levels';
import { readWholeNumber } from '../core/engine/typed-text';
import { Translator } from '../i18n/translator';
import { AS_YOU_TYPE } from '../ui/as-you-type';
import { ImeSafe } from '../ui/ime-safe';

type Field = keyof BoardSpec;

/** Closes with the board that the player asked for, or with nothing. */
@Component({
  selector: 'app-custom-dialog',
  imports: [ReactiveFormsModule, MatButton, MatDialogModule, MatInputModule, ImeSafe],
  templateUrl: './custom-dialog.html',
  styles: `
    mat-form-field {
      display: flex;
      width: 260px;
      max-width: 100%;
      padding: 8px 0;
    }
  `,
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

  constructor() {
    const { controls } = this.form;
    // The board of a link may be one that this dialog can't make.
    const current = inject<BoardSpec>(MAT_DIALOG_DATA);
    for (const field of this.fields) {
      controls[field].setValidators(() =>
        this.read(field) === undefined ? { range: true } : null,
      );
      const { min, max } = this.rangeOf(field);
      controls[field].setValue(String(clamp(current[field], min, max)));
    }
    for (const side of [controls.rows, controls.cols]) {
      side.valueChanges.subscribe(() => controls.mines.updateValueAndValidity());
    }
  }

  protected rangeParams(field: Field): Record<string, number> {
    return { ...this.rangeOf(field) };
  }

  protected confirm(): void {
    const [rows, cols, mines] = this.fields.map((field) => this.read(field));
    if (rows && cols && mines) this.dialog.close({ rows, cols, mines });
  }

  private read(field: Field): number | undefined {
    return readWholeNumber(this.form.controls[field].value, this.rangeOf(field));
  }

  private rangeOf(field: Field): Range {
    if (field !== 'mines') return CUSTOM_SIDE;
    const { max } = CUSTOM_SIDE;
    return customMineRange({ rows: this.read('rows') ?? max, cols: this.read('cols') ?? max });
  }
}
