import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { Translator } from '../../i18n/translator';
import { PageTitle } from '../../ui/page-title';
import { HistoryStore } from './history-store';
import { HistoryView } from './history-view';

/** Starts reading the games at once. The code that shows them loads while the database works. */
@Component({
  selector: 'app-history-page',
  imports: [HistoryView],
  providers: [HistoryStore],
  template: `
    @defer (when store.isReady(); prefetch on immediate) {
      <app-history-view />
    } @placeholder {
      <p>{{ t('history.loading') }}</p>
    }
  `,
  styleUrl: './history-page.scss',
  host: { '[class.empty]': 'store.isReady() && !store.all().length' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HistoryPage {
  protected readonly t = inject(Translator).t;
  protected readonly store = inject(HistoryStore);

  constructor() {
    inject(PageTitle).follow(() => this.t('tools.history'));
  }
}
