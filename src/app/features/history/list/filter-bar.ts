import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { Translator } from '../../../i18n/translator';
import { Choice, ChoiceBox } from './choice-box';
import { FILTER_CHOICES, FILTER_NAMES, FilterName } from './filter';
import { HistoryStore } from '../history-store';

@Component({
  selector: 'app-filter-bar',
  imports: [ChoiceBox],
  template: `
    @for (name of names; track name) {
      <app-choice-box
        [class.set]="store.filter()[name] !== 'all'"
        [label]="label(name)"
        [choices]="choices()[name]"
        [value]="store.filter()[name]"
        (chosen)="choose(name, $event)"
      />
    }
  `,
  styles: `
    :host {
      display: flex;
      flex-wrap: wrap;
      gap: 6px;
      min-width: 0;
    }

    app-choice-box {
      flex: auto;
    }
  `,
  host: { role: 'group', '[attr.aria-label]': 't("history.filters")' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FilterBar {
  protected readonly t = inject(Translator).t;
  protected readonly store = inject(HistoryStore);
  protected readonly names = FILTER_NAMES;

  protected readonly choices = computed<Record<FilterName, Choice[]>>(() => {
    const { t } = this;
    return {
      level: FILTER_CHOICES.level.map((value) => ({
        value,
        text: t(value === 'all' ? 'history.all.level' : `level.${value}`),
      })),
      mode: FILTER_CHOICES.mode.map((value) => ({
        value,
        text: t(value === 'all' ? 'history.all.mode' : `mode.${value}`),
      })),
      result: FILTER_CHOICES.result.map((value) => ({
        value,
        text: t(value === 'all' ? 'history.all.result' : `history.result.${value}`),
      })),
    };
  });

  protected label(name: FilterName): string {
    return this.t(`history.column.${name}`);
  }

  protected choose(name: FilterName, value: string): void {
    this.store.choose({ [name]: value });
  }
}
