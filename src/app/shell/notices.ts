import {
  ChangeDetectionStrategy,
  Component,
  DOCUMENT,
  Injector,
  computed,
  inject,
  signal,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { Announcer } from '../add-ons/speech/announcer';
import { CurrentGame } from '../game';
import { Translator } from '../i18n/translator';
import { AppUpdates } from '../platform/app-updates';
import { download } from '../platform/download';
import { StorageHealth, StorageProblem } from '../platform/storage-health';
import { ImportJournal } from '../storage/backup/import-journal';
import { PageFocus } from '../ui/page/page-focus';
import { namePages } from './name-pages';
import { shieldOverlays } from '../ui/one-press';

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
  private readonly translator = inject(Translator);
  protected readonly t = this.translator.t;
  protected readonly health = inject(StorageHealth);
  protected readonly updates = inject(AppUpdates);
  protected readonly focus = inject(PageFocus);
  private readonly current = inject(CurrentGame);
  protected readonly page = inject(DOCUMENT);
  private readonly injector = inject(Injector);
  protected readonly putOff = signal(false);

  protected readonly offersUpdate = computed(
    () => this.updates.ready() && !this.putOff() && !this.current.store()?.running(),
  );

  constructor() {
    // Here, because this is on every page and loads after the board.
    inject(ImportJournal).watch();
    void inject(Announcer).prepare();
    namePages();
    shieldOverlays();
  }

  protected async backUp(): Promise<void> {
    const { Backups } = await import('../storage/backup/backups');
    download('minesweeper-unsaved.json', this.injector.get(Backups).exportWaiting());
  }

  /** Waiting is worth asking for only where storage may come back by itself. */
  protected warningOf(problem: StorageProblem): string {
    const waits = this.health.unstored() && (problem === 'full' || problem === 'failing');
    const warning = this.t(`storage.${problem}`);
    return waits ? this.translator.join([warning, this.t('storage.unstored')]) : warning;
  }
}
