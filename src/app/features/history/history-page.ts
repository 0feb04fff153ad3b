import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { Translator } from '../../i18n/translator';
import { PageTitle } from '../../ui/page/page-title';
import { HistoryStore } from './history-store';
import { HistoryView } from './history-view';

/** Starts reading the games at once. The code that shows them loads while the database works. */
@Component({
  selector: 'app-history-page',
  imports: [HistoryView],
  providers: [HistoryStore],
  template: `
    @defer (on immediate) {
      <app-history-view />
    }
  `,
  styleUrl: './history-page.scss',
  host: { '[class.empty]': 'store.isEmpty()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HistoryPage {
  protected readonly store = inject(HistoryStore);

  constructor() {
    const { t } = inject(Translator);
    inject(PageTitle).follow(() => t('tools.history'));
  }
}
