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
import { filter } from 'rxjs';
import { GameArea } from '../../add-ons/game-area/game-area';
import { GameTools } from '../../add-ons/game-area/game-tools';
import { dealingKey, isSameSpec } from '../../core/engine/levels';
import { asPractice, dealingOf, dealsOnClick } from '../../core/variants/origin';
import { GameStore, StartCause } from '../../game';
import { Translator } from '../../i18n/translator';
import { bookmarkIn, choiceOf } from '../../links/bookmark';
import { gameName } from '../../links/game-name';
import { PlayInfo } from '../../links/play-navigator';
import { LinkProblem, problemText, readLink } from '../../links/read-link';
import { rememberGame } from '../../links/remember-game';
import { Clock, localDay } from '../../platform/clock';
import { SettingsStore } from '../../settings/settings-store';
import { PageTitle } from '../../ui/page/page-title';
import { WrongLink } from '../../ui/page/wrong-link';
import { LoadFailure } from './load-failure';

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
    rememberGame();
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

  private followAddress(cause: StartCause, info: PlayInfo): void {
    const bookmark = bookmarkIn(this.location.getState());
    const { mode, logic, isPractice, pinned } = bookmark;
    const { params, queryParams } = this.route.snapshot;
    const today = localDay(this.clock.date());
    const read = readLink(String(params['board']), { ...pinned, ...queryParams }, today);
    this.problem.set('error' in read ? read.error : undefined);
    if ('error' in read) return this.store.close();
    const source = info.source ?? (isPractice ? asPractice(read.value) : read.value);
    const preferred = dealingKey(dealingOf(source, this.settings.dealing()));
    if (mode && preferred !== dealingKey({ mode, logic })) this.settings.prefer({ mode, logic });
    if (dealsOnClick(source) && !isSameSpec(source.spec, this.settings.lastBoard())) {
      this.settings.change({ lastBoard: source.spec });
    }
    this.store.open(source, cause, info.fresh ? { fresh: true } : choiceOf(bookmark, cause));
  }

  private name(): string {
    const { t } = this.translator;
    const source = this.store.source();
    if (!source) return this.problem() ? t('link.title') : '';
    const origin = this.store.phase() === 'loading' ? undefined : this.store.origin();
    return gameName(t, source.spec, origin ?? { source });
  }
}
