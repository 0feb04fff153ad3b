import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { ActivatedRoute } from '@angular/router';
import { measureGame } from '../../core/engine/statistics/figures';
import { linkErrorText, readRival } from '../../add-ons/challenge/read-rival';
import { Translator } from '../../i18n/translator';
import { PageTitle } from '../../ui/page/page-title';
import { WrongLink } from '../../ui/page/wrong-link';
import { Replay } from './replay';
import { Viewer } from './viewer';

/** `/replay/rival#DATA`: the game in a challenge. */
@Component({
  selector: 'app-rival-page',
  imports: [Viewer, WrongLink],
  template: `
    @if (replay(); as replay) {
      <app-replay-viewer [replay]="replay" />
    } @else {
      <app-wrong-link [message]="message()" />
    }
  `,
  styles: ':host { display: contents; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RivalPage {
  private readonly t = inject(Translator).t;
  private readonly fragment = toSignal(inject(ActivatedRoute).fragment);
  private readonly read = computed(() => readRival(`/race#${this.fragment() ?? ''}`));

  protected readonly replay = computed((): Replay | undefined => {
    const read = this.read();
    if ('error' in read) return undefined;
    const { game, name } = read.value;
    return {
      game,
      path: [],
      statistics: measureGame(game, null),
      player: name,
      challenge: read.value,
    };
  });
  protected readonly message = computed(() => {
    const read = this.read();
    return 'error' in read ? linkErrorText(this.t, read.error) : '';
  });

  constructor() {
    inject(PageTitle).follow(() => this.t('replay.title'));
  }
}
