import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { dealingKey } from '../../core/engine/levels';
import { isolate } from '../../core/engine/text-direction';
import { Translator } from '../../i18n/translator';
import { listedBoardName } from '../../ui/names/listed-board-name';
import { raceName } from '../../ui/names/race-name';
import { ReplaySource } from './replay';

/** The board, and who played it, when and with what. */
@Component({
  selector: 'app-byline',
  template: `
    @for (fact of facts(); track $index) {
      <bdi>{{ fact }}</bdi>{{ $last ? '' : ' · ' }}
    }
  `,
  styles: `
    @use 'parts';

    :host {
      @include parts.caption;

      display: block;
      overflow-wrap: anywhere;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Byline {
  private readonly translator = inject(Translator);
  private readonly replay = inject(ReplaySource).replay();

  protected readonly facts = computed(() => {
    const { t, language } = this.translator;
    const { game, player, endedAt, program, summary } = this.replay;
    const mode = dealingKey(game.rules);
    const date = new Intl.DateTimeFormat(language(), { dateStyle: 'medium', timeStyle: 'short' });
    return [
      listedBoardName(t, game.rules),
      summary?.daily
        ? t('board.daily', { date: summary.daily })
        : mode !== 'classic' && t(`mode.${mode}`),
      player && isolate(player),
      summary?.rival && raceName(t, summary.rival),
      endedAt !== undefined && date.format(endedAt),
      program && isolate(program),
    ].filter(Boolean);
  });
}
