import {
  ChangeDetectionStrategy,
  Component,
  OnInit,
  inject,
  input,
  output,
  signal,
} from '@angular/core';
import { FormControl, ReactiveFormsModule } from '@angular/forms';
import { MatButton } from '@angular/material/button';
import { MatInputModule } from '@angular/material/input';
import { Translator } from '../../i18n/translator';
import { MAX_NAME_LENGTH, cleanName, nameLength } from '../../core/records/player-name';
import { GameSummary } from '../../core/records/schema';
import { SettingsStore } from '../../settings/settings-store';
import { AS_YOU_TYPE } from '../../ui/as-you-type';
import { ImeSafe } from '../../ui/ime-safe';
import { TypedName } from '../records/typed-name';

/** Asks for the name on a win that is already stored. It is saved as it is typed. */
@Component({
  selector: 'app-hero-name',
  imports: [ReactiveFormsModule, MatButton, MatInputModule, ImeSafe],
  template: `
    <mat-form-field appearance="outline" subscriptSizing="dynamic">
      <mat-label>{{ t('result.name') }}</mat-label>
      <input
        #input
        matInput
        appImeSafe
        [attr.data-first]="takesFocus ? '' : null"
        [attr.data-untouched]="isUntouched() ? '' : null"
        autocomplete="nickname"
        enterkeyhint="done"
        [formControl]="name"
        [errorStateMatcher]="asYouType"
        (focus)="input.select()"
        (pointerdown)="isUntouched.set(false)"
        (input)="isUntouched.set(false)"
        (blur)="isUntouched.set(false)"
        (entered)="enter()"
      />
      <button matButton matSuffix [disabled]="name.invalid" (click)="enter()">
        {{ t('action.save') }}
      </button>
      <mat-error>{{ t('result.nameTooLong', { max }) }}</mat-error>
    </mat-form-field>
  `,
  styles: `
    mat-form-field {
      width: 100%;
      margin: var(--name-margin, 4px 0 12px);
    }

    button {
      margin-right: 4px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HeroName implements OnInit {
  readonly game = input.required<GameSummary>();
  readonly entered = output();

  protected readonly t = inject(Translator).t;
  protected readonly max = MAX_NAME_LENGTH;
  protected readonly asYouType = AS_YOU_TYPE;
  protected readonly name = new FormControl('', {
    nonNullable: true,
    validators: ({ value }) =>
      nameLength(String(value)) > MAX_NAME_LENGTH ? { long: true } : null,
  });

  private readonly typed = inject(TypedName);
  private readonly settings = inject(SettingsStore);
  private stored = '';

  /** Not from a player whose next key is Q for a new game. */
  protected readonly takesFocus = !this.settings.restartKey();
  /** Until the player turns to the name that is offered, a level's key is no new name. */
  protected readonly isUntouched = signal(false);

  ngOnInit(): void {
    this.stored = this.game().name;
    this.name.setValue(this.stored);
    this.isUntouched.set(this.takesFocus && this.stored !== '');
    // A reload or a closed tab gives no time to save.
    this.name.valueChanges.subscribe(() => this.save());
  }

  protected enter(): void {
    if (this.name.valid) this.entered.emit();
  }

  private save(): void {
    const name = cleanName(this.name.value);
    if (name === this.stored) return;
    this.stored = name;
    this.settings.change({ lastName: name });
    void this.typed.save(this.game().id, name);
  }
}
