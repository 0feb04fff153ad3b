import { Location } from '@angular/common';
import { DOCUMENT, Injectable, inject, signal } from '@angular/core';
import { Router, UrlTree } from '@angular/router';
import { isEqual } from 'es-toolkit';
import { Game } from '../../core/engine/game';
import { BoardSpec, Mode } from '../../core/engine/levels';
import { LanguageChoice } from '../../settings/language-choice';
import { SettingsStore } from '../../settings/settings-store';
import { PageFocus } from '../../ui/page-focus';
import { CurrentGame } from '../current-game';
import { Practice, dealsOnClick } from '../game-source';
import { Address, addressOfBoard, addressOfSize } from './addresses';

/** The ways to another game. Each goes through a link, so that Back and reload work. */
@Injectable({ providedIn: 'root' })
export class PlayNavigator {
  private readonly router = inject(Router);
  private readonly location = inject(Location);
  private readonly document = inject(DOCUMENT);
  private readonly current = inject(CurrentGame);
  private readonly settings = inject(SettingsStore);
  private readonly language = inject(LanguageChoice);
  private readonly focus = inject(PageFocus);
  private readonly lastGame = signal(this.router.parseUrl('/'));

  /** The very game that was left, which `/` would miss if it was the daily board or a link's. */
  readonly wayBack = this.lastGame.asReadonly();

  setWayBack(url: string): void {
    this.lastGame.set(this.router.parseUrl(url));
  }

  /** The size already shown deals a new game. Another resumes its unfinished game, if any. */
  chooseSize(spec: BoardSpec, mode = this.current.source()?.mode): void {
    const source = this.current.source();
    const isShown = source?.kind === 'level' && source.mode === mode && isEqual(source.spec, spec);
    if (isShown) this.current.store()?.restart();
    else this.go(addressOfSize(spec), mode && { mode });
  }

  chooseMode(mode: Mode): void {
    const source = this.current.source();
    const staysPut = source?.kind === 'level' && this.current.mode() === mode;
    this.settings.change({ mode });
    if (staysPut) return this.focus.toBoard();
    const spec = source && dealsOnClick(source) ? source.spec : this.settings.lastBoard();
    const address = addressOfSize(spec);
    if (source && this.router.url === this.urlOf(address).toString()) {
      this.current.store()?.open(source);
    } else this.go(address);
  }

  playDaily(): void {
    this.go({ path: '/play/daily', query: {} });
  }

  /** New, from any page. */
  newGame(): void {
    const store = this.current.store();
    if (store?.game()) store.restart();
    else this.go(addressOfSize(this.settings.lastBoard()));
  }

  /** Plays on from the first `moveCount` moves of a game, which travel with the navigation. */
  practise(game: Game, moveCount: number, from: Practice['from']): void {
    const info: Practice = { log: { ...game, moves: game.moves.slice(0, moveCount) }, from };
    void this.router.navigateByUrl(this.urlOf(addressOfBoard(game)), { info });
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
