import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { CurrentGame } from '../game/current-game';
import { Translator } from '../i18n/translator';
import { AppUpdates } from '../platform/app-updates';
import { StorageHealth } from '../platform/storage-health';
import { ImportJournal } from '../storage/backup/import-journal';
import { PageFocus } from '../ui/page-focus';

/** Storage warnings and the offer of a new version. */
@Component({
  selector: 'app-notices',
  imports: [MatButton],
  templateUrl: './notices.html',
  styleUrl: './notices.scss',
  host: { role: 'region', '[attr.aria-label]': 't("notices")' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Notices {
  protected readonly t = inject(Translator).t;
  protected readonly health = inject(StorageHealth);
  protected readonly updates = inject(AppUpdates);
  protected readonly focus = inject(PageFocus);
  private readonly current = inject(CurrentGame);
  protected readonly putOff = signal(false);

  protected readonly offersUpdate = computed(
    () => this.updates.ready() && !this.putOff() && !this.current.store()?.running(),
  );

  constructor() {
    // Here, because this is on every page and loads after the board.
    inject(ImportJournal).watch();
  }
}
