import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { isolate } from '../../../../core/engine/text-direction';
import { Translator } from '../../../../i18n/translator';
import { Choice, ChoiceBox } from '../../../../ui/choice-box';
import { GameAdder } from './game-adder';

const EVERYONE = 'all';

/** Add to my history, and the question of whose games. */
@Component({
  selector: 'app-add-button',
  imports: [ChoiceBox, MatButton],
  template: `
    @if (adder.players().length > 1) {
      <span class="question">
        <span aria-hidden="true">{{ t('files.add.who') }}</span>
        <app-choice-box
          [label]="t('files.add.who')"
          [choices]="choices()"
          [value]="value()"
          (chosen)="choose($event)"
        />
      </span>
    }
    @if (adder.players().length) {
      <button
        matButton="filled"
        data-testid="add-to-history"
        disabledInteractive
        [disabled]="adder.job()"
        (click)="add($event)"
      >
        {{ t('files.add.button') }}
      </button>
    }
  `,
  styles: `
    :host {
      display: contents;
    }

    .question {
      display: flex;
      flex-wrap: wrap;
      gap: 0 8px;
      align-items: center;
      min-width: 0;
    }

    app-choice-box {
      max-width: 200px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AddButton {
  protected readonly t = inject(Translator).t;
  protected readonly adder = inject(GameAdder);

  protected readonly choices = computed<Choice[]>(() => {
    const { t } = this;
    const players = this.adder.players();
    return [
      { value: EVERYONE, text: t('files.add.everyone', { count: players.length }) },
      ...players.map(({ name, count }) => ({
        value: valueOf(name),
        text: t('files.add.player', { name: name ? isolate(name) : t('files.add.noName'), count }),
      })),
    ];
  });
  protected readonly value = computed(() => valueOf(this.adder.player()));

  protected choose(value: string): void {
    this.adder.player.set(this.adder.players().find(({ name }) => valueOf(name) === value)?.name);
  }

  /** The second half of a double click would add nothing, and take Undo away. */
  protected add({ detail }: MouseEvent): void {
    if (detail < 2) void this.adder.add();
  }
}

/** No player's value is `EVERYONE`, whatever their name. */
const valueOf = (name?: string): string => (name === undefined ? EVERYONE : `:${name}`);
