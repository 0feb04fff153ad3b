import { Location } from '@angular/common';
import { DOCUMENT, Injectable, inject } from '@angular/core';
import { Router, UrlTree } from '@angular/router';
import { Game } from '../core/engine/game';
import { BoardSpec, Dealing, dealingKey, isSameSpec } from '../core/engine/levels';
import type { SaveHead } from '../core/records/schema';
import { Address, addressOfBoard, addressOfSize, safeStartOf } from '../core/variants/addresses';
import { dealsOnClick, dealsUnseen } from '../core/variants/origin';
import { GameSource, variantOf } from '../core/variants/source-table';
import { CurrentGame, GameChoice } from '../game';
import { LanguageChoice } from '../settings/language-choice';
import { SettingsStore } from '../settings/settings-store';
import { PageFocus } from '../ui/page/page-focus';
import { Bookmark } from './bookmark';
import { WayBack } from './way-back';

/** What travels with one navigation to a game, and is gone on Back or reload. */
export interface PlayInfo extends GameChoice {
  /** Stands in for what the address says. */
  readonly source?: GameSource;
}

const queryOf = ({ mode, logic }: Dealing): Address['query'] => ({ mode, ...(logic && { logic }) });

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

  readonly wayBack = inject(WayBack).url;

  /** The size already shown deals a new game. Another resumes its unfinished game, if any. */
  chooseSize(spec: BoardSpec, dealing = this.linkedDealing(), choice?: GameChoice): void {
    const source = this.current.source();
    const isShown =
      source &&
      dealsUnseen(source) &&
      source.mode === dealing?.mode &&
      source.logic === dealing?.logic &&
      isSameSpec(source.spec, spec);
    if (isShown) this.current.store()?.restart();
    else this.go(addressOfSize(spec), dealing && queryOf(dealing), { info: choice });
  }

  /** A new game of this size. An unfinished one that is not on the screen stays saved. */
  deal(spec: BoardSpec, dealing?: Dealing): void {
    this.chooseSize(spec, dealing, { fresh: true });
  }

  chooseMode(dealing: Dealing): void {
    const source = this.current.source();
    const rules = this.current.rules();
    const staysPut =
      source && dealsUnseen(source) && rules && dealingKey(rules) === dealingKey(dealing);
    this.settings.prefer(dealing);
    if (staysPut) return this.focus.toBoard();
    const spec = source && dealsOnClick(source) ? source.spec : this.settings.lastBoard();
    this.go(addressOfSize(spec));
  }

  /** Opens an unfinished game at its own address. */
  resume({ id, rules, origin: { source } }: SaveHead): void {
    const address = variantOf(source).address(source, rules);
    const { mode, logic } = rules;
    const followsSetting = dealsOnClick(source) && !('mode' in address.query);
    this.go(address, {}, { state: { game: id, ...(followsSetting && { mode, logic }) } });
  }

  /** New, from any page. */
  newGame(): void {
    const store = this.current.store();
    if (store?.game()) store.restart();
    else this.go(addressOfSize(this.settings.lastBoard()), undefined, { info: { fresh: true } });
  }

  /** Plays on from the first `moveCount` moves of a game, which travel with the navigation. */
  practise(game: Game, moveCount: number, kind: 'practice' | 'file'): void {
    const { rows, cols, mines } = game.rules;
    const log = { ...game, moves: game.moves.slice(0, moveCount) };
    const board = {
      spec: { rows, cols, mines },
      layout: game.layout ?? '',
      start: safeStartOf(game),
    };
    this.go(addressOfBoard(game), undefined, { info: { source: { kind, ...board, log } } });
  }

  /** An address as a whole URL, to give to someone else. */
  shareable({ path, query }: Address, fragment?: string): string {
    const url = this.router.createUrlTree([path], { queryParams: query, fragment }).toString();
    return new URL(this.location.prepareExternalUrl(url), this.document.baseURI).href;
  }

  /** What the address asks for, which a change of size keeps. */
  private linkedDealing(): Dealing | undefined {
    const source = this.current.source();
    return source?.mode && { mode: source.mode, logic: source.logic };
  }

  go(
    address: Address,
    options?: Address['query'],
    extras?: { info?: PlayInfo; state?: Bookmark },
  ): void {
    const url = this.urlOf(address, options);
    // The router adds no entry for the address that it is at, and Back needs one.
    if (this.router.url === url.toString()) this.location.go(this.router.url);
    void this.router.navigateByUrl(url, { ...extras, onSameUrlNavigation: 'reload' });
  }

  private urlOf({ path, query }: Address, options?: Address['query']): UrlTree {
    const queryParams = { ...query, ...options, lang: this.language.fromLink() };
    return this.router.createUrlTree([path], { queryParams });
  }
}
