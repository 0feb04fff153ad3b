import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatInputModule } from '@angular/material/input';
import { MatSlideToggle } from '@angular/material/slide-toggle';
import {
  FIRST_POINTER_KEYS,
  POINTER_MOVES,
  PointerKeyNames,
  PointerMove,
  pointerKeyName,
  withPointerKey,
} from '../core/input/pointer-keys';
import { Translator } from '../i18n/translator';
import { SettingsStore } from './settings-store';

/** Turns the keys at the pointer on, and takes each move's key as it is pressed. */
@Component({
  selector: 'app-pointer-key-fields',
  imports: [MatInputModule, MatSlideToggle],
  templateUrl: './pointer-key-fields.html',
  styleUrl: './pointer-key-fields.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PointerKeyFields {
  protected readonly t = inject(Translator).t;
  protected readonly settings = inject(SettingsStore);
  protected readonly moves = POINTER_MOVES;
  /** So that a slip of the switch doesn't cost the chosen keys. */
  private lastKeys = FIRST_POINTER_KEYS;

  protected turn(on: boolean): void {
    this.lastKeys = this.settings.pointerKeys() ?? this.lastKeys;
    this.settings.change({ pointerKeys: on ? this.lastKeys : null });
  }

  protected take(keys: PointerKeyNames, move: PointerMove, event: KeyboardEvent): void {
    const name = pointerKeyName(event);
    if (!name) return;
    event.preventDefault();
    this.settings.change({ pointerKeys: withPointerKey(keys, move, name) });
  }
}
