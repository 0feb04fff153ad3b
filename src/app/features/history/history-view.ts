import { LiveAnnouncer } from '@angular/cdk/a11y';
import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  Injector,
  afterNextRender,
  computed,
  effect,
  inject,
  signal,
  untracked,
  viewChild,
} from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { MatMenu, MatMenuItem, MatMenuTrigger } from '@angular/material/menu';
import { RouterLink } from '@angular/router';
import filter from '@material-symbols/svg-400/rounded/filter_list.svg';
import files from '@material-symbols/svg-400/rounded/folder_open.svg';
import unfinished from '@material-symbols/svg-400/rounded/pause_circle.svg';
import dropDown from '@material-symbols/svg-400/rounded/arrow_drop_down.svg';
import sweep from '@material-symbols/svg-400/rounded/delete_sweep.svg';
import path from '@material-symbols/svg-400/rounded/gesture.svg';
import save from '@material-symbols/svg-400/rounded/download.svg';
import coach from '@material-symbols/svg-400/rounded/speed.svg';
import table from '@material-symbols/svg-400/rounded/table.svg';
import undo from '@material-symbols/svg-400/rounded/undo.svg';
import load from '@material-symbols/svg-400/rounded/upload.svg';
import { Translator } from '../../i18n/translator';
import { GameSummary } from '../../core/records/schema';
import { Icon } from '../../ui/icon';
import { MessagePage } from '../../ui/page/message-page';
import { pageKeys } from '../../ui/page/page-keys';
import { NO_FILTER } from './list/filter';
import { onePressPerGesture } from '../../ui/one-press';
import { FilterBar } from './list/filter-bar';
import { GameList } from './list/game-list';
import { HistoryStore } from './history-store';
import { keepFocus } from './list/keep-focus';
import { GameJudge } from './statistics/game-judge';
import { StatisticsPane } from './statistics/statistics-pane';
import { CleanUps } from './transfer/clean-ups';
import { ErasureNote } from './transfer/erasure-note';
import { TransferNotice } from './transfer/transfer-notice';
import { Transfers } from './transfer/transfers';
import { Wording } from './wording';
import { PageTools } from '../../ui/page/page-tools';
import { UnfinishedGames } from '../../add-ons/saving/unfinished-games';

const PANES = ['games', 'statistics'] as const;

/** Every finished game, with statistics beside the list, or behind it where there is no room. */
@Component({
  selector: 'app-history-view',
  imports: [
    MatButton,
    MatIconButton,
    PageTools,
    MatMenu,
    MatMenuItem,
    MatMenuTrigger,
    RouterLink,
    Icon,
    MessagePage,
    ErasureNote,
    FilterBar,
    GameList,
    StatisticsPane,
    TransferNotice,
  ],
  providers: [CleanUps, GameJudge, Transfers],
  templateUrl: './history-view.html',
  styleUrl: './history-view.scss',
  host: { '[attr.aria-busy]': '!store.isReady()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HistoryView {
  private readonly translator = inject(Translator);
  private readonly announcer = inject(LiveAnnouncer);
  private readonly injector = inject(Injector);
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly list = viewChild(GameList);

  protected readonly t = this.translator.t;
  protected readonly store = inject(HistoryStore);
  protected readonly transfers = inject(Transfers);
  protected readonly cleanUps = inject(CleanUps);
  protected readonly words = inject(Wording);
  protected readonly icons = {
    coach,
    dropDown,
    save,
    load,
    table,
    undo,
    path,
    sweep,
    filter,
    files,
    unfinished,
  };
  protected readonly unfinished = inject(UnfinishedGames);
  /** Where there is room, they always show. */
  protected readonly showsFilters = signal(false);
  protected readonly noFilter = NO_FILTER;
  protected readonly panes = PANES;
  protected readonly pane = signal<(typeof PANES)[number]>('games');

  protected readonly count = computed(() => {
    const [listed, all] = [this.store.listed().length, this.store.all().length];
    const params = { ...this.words.counted(all), listed: this.words.count(listed) };
    if (!this.store.isReady()) return this.t('history.loading');
    return this.t(listed === all ? 'history.count' : 'history.countOf', params);
  });

  protected readonly wrongLink = computed(() =>
    this.translator.join(
      this.store
        .wrongFilters()
        .flatMap(({ name, value, choices }) => [
          this.t('link.wrong', { name, value }),
          this.t('link.choices', { choices: choices.join(', ') }),
          this.t('history.ignored'),
        ]),
    ),
  );

  constructor() {
    pageKeys('history').subscribe(({ command }) => command === 'undo' && void this.undo());
    onePressPerGesture();
    afterNextRender(() => this.store.noteViewShown());
    keepFocus(() => this.regainFocus());
    effect(() => {
      this.store.filter();
      this.store.sort();
      untracked(this.list)?.toTop();
    });
  }

  protected async delete(game: GameSummary): Promise<void> {
    if (!(await this.store.delete(game.id))) return;
    const deleted = this.t('history.deleted', { game: this.words.game(game) });
    void this.announcer.announce(this.translator.join([deleted, this.t('history.undoKey')]));
  }

  protected async undo(): Promise<void> {
    const game = await this.store.undo();
    if (!game) return;
    void this.announcer.announce(this.t('history.restored', { game: this.words.game(game) }));
    afterNextRender(() => this.list()?.show(game.id), { injector: this.injector });
  }

  protected importFrom(picker: HTMLInputElement): void {
    const file = picker.files?.[0];
    // Or picking the same file again would be no change.
    picker.value = '';
    if (file) void this.transfers.importBackup(file);
  }

  private regainFocus(): void {
    this.list()?.regainFocus();
    if (this.host.matches(':focus-within')) return;
    const find = (selector: string): HTMLElement | null => this.host.querySelector(selector);
    (find('.undo') ?? find('button, a'))?.focus();
  }
}
