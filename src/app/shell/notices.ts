import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { GameStore } from '../game/game-store';
import { Translator } from '../i18n/translator';
import { AppUpdates } from '../platform/app-updates';
import { StorageHealth } from '../platform/storage-health';

/** Storage warnings and the offer of a new version. */
@Component({
  selector: 'app-notices',
  imports: [MatButton],
  template: `
    @for (problem of health.problems(); track problem) {
      <div class="notice warning">
        <p role="alert">{{ t(\`storage.\${problem}\`) }}</p>
        <button matButton (click)="health.dismiss(problem); store.requestFocus()">
          {{ t('action.dismiss') }}
        </button>
      </div>
    }
    @if (offersUpdate()) {
      <div class="notice">
        <p role="status">{{ t('update.ready') }}</p>
        <button matButton (click)="putOff.set(true); store.requestFocus()">
          {{ t('update.later') }}
        </button>
        <button matButton (click)="updates.reload()">{{ t('update.reload') }}</button>
      </div>
    }
  `,
  styleUrl: './notices.scss',
  host: { role: 'region', '[attr.aria-label]': 't("notices")' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Notices {
  protected readonly t = inject(Translator).t;
  protected readonly health = inject(StorageHealth);
  protected readonly updates = inject(AppUpdates);
  protected readonly store = inject(GameStore);
  protected readonly putOff = signal(false);

  protected readonly offersUpdate = computed(
    () => this.updates.ready() && !this.putOff() && !this.store.running(),
  );
}
