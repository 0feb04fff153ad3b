import { Injectable, inject } from '@angular/core';
import { Dialogs } from '../../ui/dialogs';

/** Reading starts at the top, not at the Close button. */
const READING = { autoFocus: 'dialog', width: '560px' };

@Injectable({ providedIn: 'root' })
export class Help {
  private readonly dialogs = inject(Dialogs);

  howToPlay(): void {
    void this.dialogs.open(
      import('./rules-dialog').then((module) => module.RulesDialog),
      READING,
    );
  }

  keys(): void {
    void this.dialogs.open(
      import('./keys-dialog').then((module) => module.KeysDialog),
      READING,
    );
  }

  about(): void {
    void this.dialogs.open(
      import('./about-dialog').then((module) => module.AboutDialog),
      { ...READING, width: '420px' },
    );
  }
}
