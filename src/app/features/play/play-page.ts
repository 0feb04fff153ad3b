import {
  ChangeDetectionStrategy,
  Component,
  OnDestroy,
  computed,
  inject,
  signal,
} from '@angular/core';
import { takeUntilDestroyed, toObservable } from '@angular/core/rxjs-interop';
import { ActivatedRoute, NavigationEnd, Router } from '@angular/router';
import { filter, skip } from 'rxjs';
import { isFinished } from '../../core/engine/position';
import { Announcer } from '../../game/speech/announcer';
import { Autosave } from '../../game/saving/autosave';
import { GameStore } from '../../game/game-store';
import { fixesBoard } from '../../game/links/addresses';
import { LinkProblem, readLink } from '../../game/links/read-link';
import { Recorder } from '../../game/saving/result-saver';
import { Rounds } from '../../game/game-source';
import { Sounds } from '../../game/speech/sounds';
import { Turns } from '../../game/transitions';
import { Translator } from '../../i18n/translator';
import { Clock, localDay } from '../../platform/clock';
import { SettingsStore } from '../../settings/settings-store';
import { boardName } from '../../ui/board-name';
import { PageTitle } from '../../ui/page-title';
import { WrongLink } from '../../ui/wrong-link';
import { GameArea } from '../../game/view/game-area';

/** Turns the address into a game, or into a message about what is wrong with it. */
@Component({
  selector: 'app-play-page',
  imports: [GameArea, WrongLink],
  template: `
    @if (message(); as message) {
      @defer (on immediate) {
        <app-wrong-link [message]="message" />
      }
    } @else if (store.round(); as round) {
      <app-game-area [round]="round" />
    }
  `,
  styles: ':host { display: contents; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlayPage implements OnDestroy {
  protected readonly store = inject(GameStore);

  private readonly translator = inject(Translator);
  private readonly router = inject(Router);
  private readonly route = inject(ActivatedRoute);
  private readonly rounds = inject(Rounds);
  private readonly settings = inject(SettingsStore);
  private readonly clock = inject(Clock);
  private readonly problem = signal<LinkProblem | undefined>(undefined);

  protected readonly message = computed(() => {
    const { t } = this.translator;
    if (this.store.phase() === 'broken' && !this.store.round()) return t('search.broken');
    const problem = this.problem();
    if (!problem) return undefined;
    const { name, value, allowed } = problem;
    return this.translator.join([
      value === undefined ? t('link.missing', { name }) : t('link.wrong', { name, value }),
      t(allowed.key, allowed.params),
    ]);
  });

  constructor() {
    for (const subscriber of [Autosave, Recorder, Sounds, Announcer]) inject<unknown>(subscriber);
    inject(PageTitle).follow(() => this.name());

    // On the visit's first page the focus stays where the browser put it.
    let takeFocus = this.router.navigated;
    this.router.events
      .pipe(
        filter((event) => event instanceof NavigationEnd),
        takeUntilDestroyed(),
      )
      .subscribe(() => {
        this.follow(takeFocus);
        takeFocus = true;
      });

    const turns = inject(Turns);
    // Only a change of the setting overrules a link's `marks`.
    toObservable(this.settings.questionMarks)
      .pipe(skip(1), takeUntilDestroyed())
      .subscribe((on) => turns.setQuestionMarks(on));
  }

  ngOnDestroy(): void {
    const [link, position] = [this.store.link(), this.store.position()];
    // Going back would only deal the same board again.
    if (link && fixesBoard(link) && position && isFinished(position))
      this.store.update({ wayBack: '/' });
    this.rounds.leave();
  }

  private follow(takeFocus: boolean): void {
    const { params, queryParams } = this.route.snapshot;
    const read = readLink(String(params['board']), queryParams, localDay(this.clock.date()));
    this.problem.set('problem' in read ? read.problem : undefined);
    if ('problem' in read) return this.rounds.leave();
    const { link } = read;
    this.store.update({ wayBack: this.router.url });
    const isNews = JSON.stringify(link.spec) !== JSON.stringify(this.settings.lastBoard());
    if (isNews && !link.layout && !link.daily) this.settings.change({ lastBoard: link.spec });
    void this.rounds.show(link, takeFocus);
  }

  private name(): string {
    const { t } = this.translator;
    const link = this.store.link();
    if (!link) return this.problem() ? t('link.title') : '';
    return link.daily ? t('board.daily', { date: link.daily }) : boardName(t, link.spec);
  }
}
