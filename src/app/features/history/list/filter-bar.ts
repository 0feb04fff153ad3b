import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { uniq } from 'es-toolkit';
import { Translator } from '../../../i18n/translator';
import { Choice, ChoiceBox } from '../../../ui/choice-box';
import { FILTER_CHOICES, FILTER_NAMES, FilterName, isSameProgram, programOf } from './filter';
import { HistoryStore } from '../history-store';
import { Wording } from '../wording';
import { SORTS } from './sorting';

@Component({
  selector: 'app-filter-bar',
  imports: [ChoiceBox],
  template: `
    @for (name of names(); track name) {
      <app-choice-box
        [class.set]="store.filter()[name] !== 'all'"
        [label]="label(name)"
        [choices]="choices()[name]"
        [value]="store.filter()[name]"
        (chosen)="choose(name, $event)"
      />
    }
    @if (sorts()) {
      <app-choice-box
        class="sort"
        [label]="t('history.sortBy')"
        [choices]="sortChoices()"
        [value]="store.sort()"
        (chosen)="store.sortBy($event)"
      />
    }
  `,
  styles: `
    @use '../parts';

    :host {
      display: flex;
      flex-wrap: wrap;
      gap: 6px;
      min-width: 0;
    }

    app-choice-box {
      flex: auto;
    }

    // It stands in for the columns' headings.
    app-choice-box.sort {
      display: none;

      @include parts.stacked {
        display: flex;
      }
    }
  `,
  host: { role: 'group', '[attr.aria-label]': 't("history.filters")' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FilterBar {
  /** Whether the list is in view, to be sorted. */
  readonly sorts = input.required<boolean>();

  private readonly words = inject(Wording);

  protected readonly t = inject(Translator).t;
  protected readonly store = inject(HistoryStore);

  /** Those of the games, and the chosen one even if it has none. */
  private readonly programs = computed(() => {
    const { program } = this.store.filter();
    const found = [...new Set(this.store.all().map(programOf))];
    const others = found.filter((name) => !isSameProgram(name, program));
    return uniq(['all', 'here', ...[program, ...others].sort()]);
  });

  /** Most players have added no files, and get no filter for them. */
  protected readonly names = computed(() => {
    const hasPrograms = this.programs().length > 2 || this.store.filter().program !== 'all';
    return FILTER_NAMES.filter((name) => name !== 'program' || hasPrograms);
  });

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
      early: FILTER_CHOICES.early.map((value) => ({
        value,
        text: value === 'all' ? t('history.all.early') : t('history.hideEarly', { clicks: value }),
      })),
      program: this.programs().map((value) => ({
        value,
        text:
          value === 'all'
            ? t('history.all.program')
            : value === 'here'
              ? t('history.playedHere')
              : value,
      })),
    };
  });

  protected readonly sortChoices = computed<Choice[]>(() =>
    SORTS.map((value) => ({ value, text: this.words.sort(value) })),
  );

  protected label(name: FilterName): string {
    return this.t(`history.column.${name}`);
  }

  protected choose(name: FilterName, value: string): void {
    this.store.choose({ [name]: value });
  }
}
