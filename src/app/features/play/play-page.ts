import { Location } from '@angular/common';
import {
  ChangeDetectionStrategy,
  Component,
  OnDestroy,
  computed,
  inject,
  signal,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { ActivatedRoute, NavigationEnd, NavigationSkipped, Router } from '@angular/router';
import { isEqual } from 'es-toolkit';
import { filter } from 'rxjs';
import { dealsOnClick } from '../../core/variants/origin';
import { StartCause } from '../../game/game-state';
import { GameStore } from '../../game/game-store';
import { bookmarkIn } from '../../links/bookmark';
import { PlayInfo } from '../../links/play-navigator';
import { LinkProblem, problemText, readLink } from '../../links/read-link';
import { GameArea } from '../../add-ons/game-area/game-area';
import { gameName } from '../../links/game-name';
import { Translator } from '../../i18n/translator';
import { Clock, localDay } from '../../platform/clock';
import { SettingsStore } from '../../settings/settings-store';
import { boardName, dailyName } from '../../ui/board-name';
import { PageTitle } from '../../ui/page-title';
import { WrongLink } from '../../ui/wrong-link';
import { GameTools } from '../../add-ons/game-area/game-tools';
import { keepPlace } from '../../links/remember-game';
import { LoadFailure } from './load-failure';
import { staleDailies } from '../daily/stale-dailies';

/** Turns the address into a game, or into a message about what is wrong with it. */
@Component({
  selector: 'app-play-page',
  imports: [GameArea, GameTools, LoadFailure, WrongLink],
  template: `
    @if (message(); as message) {
      @defer (on immediate) {
        <app-wrong-link [message]="message" />
      }
    } @else if (store.phase() === 'load-failed') {
      <app-load-failure />
    } @else if (store.gameId()) {
      <app-game-area />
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
  private readonly location = inject(Location);
  private readonly settings = inject(SettingsStore);
  private readonly clock = inject(Clock);
  private readonly problem = signal<LinkProblem | undefined>(undefined);

  protected readonly message = computed(() => {
    const problem = this.problem();
    return problem && problemText(this.translator, problem);
  });

  constructor() {
    inject(PageTitle).follow(() => this.name());
    keepPlace();
    staleDailies().subscribe(() => this.followAddress('navigation', {}));
    let cause: StartCause = this.router.navigated ? 'navigation' : 'page-load';
    this.router.events
      .pipe(
        // The router skips a step Back between two games that share an address.
        filter(
          (event) =>
            event instanceof NavigationEnd ||
            (event instanceof NavigationSkipped && this.isStepBack()),
        ),
        takeUntilDestroyed(),
      )
      .subscribe((event) => {
        const info =
          event instanceof NavigationEnd && this.router.lastSuccessfulNavigation()?.extras.info;
        this.followAddress(cause, info || {});
        cause = 'navigation';
      });
  }

  ngOnDestroy(): void {
    this.store.close();
  }

  private isStepBack(): boolean {
    return this.router.currentNavigation()?.trigger === 'popstate';
  }

  private followAddress(cause: StartCause, { practice, fresh }: PlayInfo): void {
    const {
      game: id,
      mode,
      logic,
      isPractice,
      day = localDay(this.clock.date()),
    } = bookmarkIn(this.location.getState());
    const { params, queryParams } = this.route.snapshot;
    const read = readLink(String(params['board']), queryParams, day);
    this.problem.set('error' in read ? read.error : undefined);
    if ('error' in read) return this.store.close();
    const source = read.value;
    // A seed's game ignores the preferred grade, and so says nothing about it.
    const grade = source.kind === 'seed' ? this.settings.dealing().logic : logic;
    if (mode) this.settings.prefer({ mode, logic: grade });
    if (dealsOnClick(source) && !isEqual(source.spec, this.settings.lastBoard())) {
      this.settings.change({ lastBoard: source.spec });
    }
    const playsOn = practice && source.kind === 'layout';
    const choice = { id, fresh, isPractice };
    this.store.open(playsOn ? { ...source, ...practice, kind: 'practice' } : source, cause, choice);
  }

  private name(): string {
    const { t } = this.translator;
    const source = this.store.source();
    if (!source) return this.problem() ? t('link.title') : '';
    const origin = this.store.phase() === 'loading' ? undefined : this.store.origin();
    if (origin) return gameName(t, source.spec, origin);
    return source.kind === 'daily'
      ? dailyName(t, source.spec, source.date)
      : boardName(t, source.spec);
  }
}
