import {
  ChangeDetectionStrategy,
  Component,
  OnDestroy,
  computed,
  inject,
  signal,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { ActivatedRoute, NavigationEnd, Router } from '@angular/router';
import { isEqual } from 'es-toolkit';
import { filter } from 'rxjs';
import { isFinished } from '../../core/engine/position';
import { Practice, dealsOnClick } from '../../game/game-source';
import { StartCause } from '../../game/game-state';
import { GameStore } from '../../game/game-store';
import { PlayNavigator } from '../../game/links/play-navigator';
import { LinkProblem, readLink } from '../../game/links/read-link';
import { GameArea } from '../../game/view/game-area';
import { Translator } from '../../i18n/translator';
import { Clock, localDay } from '../../platform/clock';
import { SettingsStore } from '../../settings/settings-store';
import { boardName } from '../../ui/board-name';
import { PageTitle } from '../../ui/page-title';
import { WrongLink } from '../../ui/wrong-link';
import { GameTools } from './game-tools';

/** Turns the address into a game, or into a message about what is wrong with it. */
@Component({
  selector: 'app-play-page',
  imports: [GameArea, GameTools, WrongLink],
  template: `
    @if (message(); as message) {
      @defer (on immediate) {
        <app-wrong-link [message]="message" />
      }
    } @else if (store.game(); as game) {
      <app-game-area [game]="game" />
      @defer (on timer(0ms)) {
        <app-game-tools hidden />
      }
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
  private readonly navigator = inject(PlayNavigator);
  private readonly settings = inject(SettingsStore);
  private readonly clock = inject(Clock);
  private readonly problem = signal<LinkProblem | undefined>(undefined);

  protected readonly message = computed(() => {
    const { t } = this.translator;
    if (this.store.phase() === 'load-failed') return t('search.broken');
    const problem = this.problem();
    if (!problem) return undefined;
    const { name, value, allowed } = problem;
    return this.translator.join([
      value === undefined ? t('link.missing', { name }) : t('link.wrong', { name, value }),
      t(allowed.key, allowed.params),
    ]);
  });

  constructor() {
    inject(PageTitle).follow(() => this.name());
    let cause: StartCause = this.router.navigated ? 'navigation' : 'page-load';
    this.router.events
      .pipe(
        filter((event) => event instanceof NavigationEnd),
        takeUntilDestroyed(),
      )
      .subscribe(() => {
        this.followAddress(cause);
        cause = 'navigation';
      });
  }

  ngOnDestroy(): void {
    const position = this.store.position();
    // Going back would only deal the same board again.
    if (this.store.source()?.kind !== 'level' && position && isFinished(position)) {
      this.navigator.setWayBack('/');
    }
    this.store.close();
  }

  private followAddress(cause: StartCause): void {
    const { params, queryParams } = this.route.snapshot;
    const read = readLink(String(params['board']), queryParams, localDay(this.clock.date()));
    this.problem.set('error' in read ? read.error : undefined);
    if ('error' in read) return this.store.close();
    const source = read.value;
    this.navigator.setWayBack(this.router.url);
    if (dealsOnClick(source) && !isEqual(source.spec, this.settings.lastBoard())) {
      this.settings.change({ lastBoard: source.spec });
    }
    const practice = this.router.lastSuccessfulNavigation()?.extras.info as Practice | undefined;
    const isPractice = practice && source.kind === 'layout';
    this.store.open(isPractice ? { ...source, ...practice, kind: 'practice' } : source, cause);
  }

  private name(): string {
    const { t } = this.translator;
    const source = this.store.source();
    if (!source) return this.problem() ? t('link.title') : '';
    return source.kind === 'daily'
      ? t('board.daily', { date: source.date })
      : boardName(t, source.spec);
  }
}
