import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { standingWords } from '../../add-ons/challenge/own-challenge';
import { GameResult } from '../../add-ons/records/result-saver';
import { ResultSection } from '../../add-ons/result/result-section';
import { standingIn } from '../../core/records/standing';
import { formatSeconds } from '../../i18n/format';
import { Translator } from '../../i18n/translator';
import { LeadChart } from './lead-chart';
import { leadsOf, leadsTaken, paceOf } from './pace';
import { RaceStore } from './race-store';
import { leadStory, verdictOf } from './race-words';

/** How the race ended: both times, where the lead changed, and the way to the rival's replay. */
@Component({
  selector: 'app-race-result',
  imports: [LeadChart, RouterLink],
  template: `
    @if (outcome(); as outcome) {
      <p class="verdict">{{ outcome.verdict }}</p>
      <div class="sides">
        <dl>
          <dt>{{ t('race.you') }}</dt>
          <dd class="own">{{ outcome.ownTime }}</dd>
          <dt>
            <bdi>{{ races.rivalName() }}</bdi>
          </dt>
          <dd class="rival">{{ outcome.rivalTime }}</dd>
        </dl>
        <app-lead-chart [leads]="outcome.leads" [changes]="outcome.changes" />
      </div>
      <p class="story">
        {{ outcome.story }}
        <a routerLink="/replay/rival" [fragment]="outcome.data">{{ t('race.watch') }}</a>
      </p>
    }
  `,
  styleUrl: './race-result.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RaceResult implements ResultSection {
  readonly result = input.required<GameResult>();

  private readonly translator = inject(Translator);

  protected readonly t = this.translator.t;
  protected readonly races = inject(RaceStore);
  protected readonly outcome = computed(() => {
    const race = this.races.race();
    if (!race) return undefined;
    const { t } = this;
    const { game, summary, standing = standingIn([], game.log) } = this.result();
    const name = this.races.rivalName();
    const ownMs = summary.result === 'won' ? summary.timeMs : undefined;
    const leads = leadsOf(paceOf(game.log, race.bbbv), race.pace);
    const taken = leadsTaken(leads);
    const ownTry = standingWords(t, standing);
    return {
      verdict: this.translator.join([verdictOf(t, name, race.timeMs, ownMs), ...ownTry]),
      ownTime: t(ownMs === undefined ? 'race.outAt' : 'race.seconds', {
        time: formatSeconds(summary.timeMs),
      }),
      rivalTime: t('race.seconds', { time: formatSeconds(race.timeMs) }),
      story: this.translator.join(leadStory(t, name, taken)),
      leads,
      changes: taken.slice(1),
      data: race.data,
    };
  });
}
