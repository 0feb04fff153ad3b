import { LiveAnnouncer } from '@angular/cdk/a11y';
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import down from '@material-symbols/svg-400/rounded/arrow_downward.svg';
import up from '@material-symbols/svg-400/rounded/arrow_upward.svg';
import { Translator } from '../../../i18n/translator';
import { Icon } from '../../../ui/icon';
import { HistoryStore } from '../history-store';
import { Wording } from '../wording';
import { COLUMNS, Column, columnOf, isDescending, sortAfterPress } from './sorting';

/** The list's headings, each a button that sorts by its column. */
@Component({
  selector: 'app-column-headings',
  imports: [Icon],
  templateUrl: './column-headings.html',
  styleUrl: './column-headings.scss',
  host: { role: 'group', '[attr.aria-label]': 't("history.sortBy")' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ColumnHeadings {
  private readonly announcer = inject(LiveAnnouncer);

  protected readonly t = inject(Translator).t;
  protected readonly store = inject(HistoryStore);
  protected readonly words = inject(Wording);
  protected readonly columns = COLUMNS;
  protected readonly sortedBy = computed(() => columnOf(this.store.sort()));
  protected readonly arrow = computed(() => (isDescending(this.store.sort()) ? down : up));

  protected sortBy(column: Column): void {
    const sort = sortAfterPress(this.store.sort(), column);
    this.store.sortBy(sort);
    void this.announcer.announce(this.words.sort(sort));
  }
}
