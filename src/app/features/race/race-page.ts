import { Location } from '@angular/common';
import { ChangeDetectionStrategy, Component, OnDestroy, inject, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { ActivatedRoute, NavigationEnd, Router } from '@angular/router';
import { filter } from 'rxjs';
import { readRival } from '../../add-ons/challenge/read-rival';
import { GameArea } from '../../add-ons/game-area/game-area';
import { GameTools } from '../../add-ons/game-area/game-tools';
import { ChallengeError } from '../../core/formats/challenge/challenge';
import { GameStore, StartCause } from '../../game';
import { Translator } from '../../i18n/translator';
import { bookmarkIn, choiceOf } from '../../links/bookmark';
import { rememberGame } from '../../links/remember-game';
import { boardName } from '../../ui/names/board-name';
import { PageTitle } from '../../ui/page/page-title';
import { LinkForm } from './link-form';
import { raceOf } from './race';
import { RaceBar } from './race-bar';
import { RaceStore } from './race-store';

/** `/race`: the game that its link holds, or else a place to paste one. */
@Component({
  selector: 'app-race-page',
  imports: [GameArea, GameTools, LinkForm, RaceBar],
  template: `
    @if (races.race(); as race) {
      @if (store.game(); as game) {
        <app-race-bar [race]="race" [game]="game" />
        <app-game-area />
        <app-game-tools hidden />
      }
    } @else if (form(); as form) {
      <app-link-form [linkError]="form.error" />
    }
  `,
  styles: `
    @use 'layout';

    :host {
      --above-game: 76px;

      display: contents;

      @include layout.sideways {
        --above-game: 48px;
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RacePage implements OnDestroy {
  protected readonly store = inject(GameStore);
  protected readonly races = inject(RaceStore);
  protected readonly form = signal<{ error?: ChallengeError } | undefined>(undefined);

  private readonly router = inject(Router);
  private readonly route = inject(ActivatedRoute);
  private readonly location = inject(Location);
  private cause: StartCause = this.router.navigated ? 'navigation' : 'page-load';

  constructor() {
    const { t } = inject(Translator);
    inject(PageTitle).follow(() => {
      const rules = this.races.race()?.game.rules;
      return rules ? t('board.race', { board: boardName(t, rules) }) : t('race.title');
    });
    rememberGame();
    this.router.events
      .pipe(
        filter((event) => event instanceof NavigationEnd),
        takeUntilDestroyed(),
      )
      .subscribe(() => {
        const { fragment, queryParamMap } = this.route.snapshot;
        const key = queryParamMap.get('rival');
        if (key) void this.resume(key);
        else this.follow(fragment);
      });
  }

  ngOnDestroy(): void {
    this.races.close();
  }

  /** An unfinished race is opened by its key, which then gives way to the link itself. */
  private async resume(key: string): Promise<void> {
    const [url, state] = [this.router.url, bookmarkIn(this.location.getState())];
    const fragment = await this.races.keptLink(key);
    if (this.router.url !== url) return;
    if (!fragment) return this.showForm('no-challenge');
    const query = { queryParams: { rival: null }, queryParamsHandling: 'merge' } as const;
    await this.router.navigate([], { ...query, fragment, state, replaceUrl: true });
  }

  private follow(data: string | null): void {
    if (!data) return this.showForm();
    const read = readRival(`/race#${data}`);
    if ('error' in read) return this.showForm(read.error);
    this.races.open(
      raceOf(read.value),
      this.cause,
      choiceOf(bookmarkIn(this.location.getState()), this.cause),
    );
    this.cause = 'navigation';
  }

  private showForm(error?: ChallengeError): void {
    this.races.close();
    this.form.set({ error });
    this.cause = 'navigation';
  }
}
