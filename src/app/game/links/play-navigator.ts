import { Location } from '@angular/common';
import { DOCUMENT, Injectable, computed, inject } from '@angular/core';
import { Router, UrlTree } from '@angular/router';
import { Game } from '../../core/engine/game';
import { BoardSpec, Mode } from '../../core/engine/levels';
import { LanguageChoice } from '../../settings/language-choice';
import { SettingsStore } from '../../settings/settings-store';
import { GameStore } from '../game-store';
import { Address, addressOfBoard, addressOfSize, fixesBoard } from './addresses';
import { Rounds } from '../game-source';

/** The ways to another game. Each goes through a link, so that Back and reload work. */
@Injectable({ providedIn: 'root' })
export class PlayNavigator {
  private readonly router = inject(Router);
  private readonly location = inject(Location);
  private readonly document = inject(DOCUMENT);
  private readonly store = inject(GameStore);
  private readonly rounds = inject(Rounds);
  private readonly settings = inject(SettingsStore);
  private readonly language = inject(LanguageChoice);

  /** The very game that was left, which `/` would miss if it was the daily board or a link's. */
  readonly wayBack = computed(() => this.router.parseUrl(this.store.wayBack()));

  /** The size already shown deals a new game. Another resumes its unfinished game, if any. */
  chooseSize(spec: BoardSpec, mode = this.store.link()?.mode): void {
    const link = this.store.link();
    const isShown =
      link &&
      !fixesBoard(link) &&
      link.mode === mode &&
      (['rows', 'cols', 'mines'] as const).every((key) => link.spec[key] === spec[key]);
    if (isShown) this.rounds.restart();
    else this.go(addressOfSize(spec), mode && { mode });
  }

  chooseMode(mode: Mode): void {
    const link = this.store.link();
    const staysPut = link && !fixesBoard(link) && this.store.round()?.game.rules.mode === mode;
    this.settings.change({ mode });
    if (staysPut) return this.store.requestFocus();
    const address = addressOfSize(
      link && !link.layout && !link.daily ? link.spec : this.settings.lastBoard(),
    );
    if (link && this.router.url === this.urlOf(address).toString())
      void this.rounds.show(link, true);
    else this.go(address);
  }

  playDaily(): void {
    this.go({ path: '/play/daily', query: {} });
  }

  /** New, from any page. */
  newGame(): void {
    if (this.store.round()) this.rounds.restart();
    else this.go(addressOfSize(this.settings.lastBoard()));
  }

  /** Plays on from the first `moveCount` moves of a game. */
  practise(game: Game, moveCount: number, from: 'practice' | 'file'): void {
    this.rounds.preparePractice({ ...game, moves: game.moves.slice(0, moveCount) }, from);
    this.go(addressOfBoard(game));
  }

  /** An address as a whole URL, to give to someone else. */
  shareable({ path, query }: Address): string {
    const url = this.router.createUrlTree([path], { queryParams: query }).toString();
    return new URL(this.location.prepareExternalUrl(url), this.document.baseURI).href;
  }

  private go(address: Address, options?: Address['query']): void {
    void this.router.navigateByUrl(this.urlOf(address, options));
  }

  private urlOf({ path, query }: Address, options?: Address['query']): UrlTree {
    const queryParams = { ...query, ...options, lang: this.language.fromLink() };
    return this.router.createUrlTree([path], { queryParams });
  }
}
