import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  Signal,
  afterRenderEffect,
  computed,
  inject,
} from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogRef } from '@angular/material/dialog';
import { BoardTurn } from '../../board/board-turn';
import closeIcon from '@material-symbols/svg-400/rounded/close.svg';
import { isCellMove } from '../../core/engine/move';
import { GameStore } from '../../game';
import { formatSeconds } from '../../i18n/format';
import { Translator } from '../../i18n/translator';
import { isInDialog } from '../../ui/dialogs';
import { Icon } from '../../ui/icon';
import { dropEarlierKeys, onePressPerGesture } from '../../ui/one-press';
import { GameResult } from '../records/result-saver';
import { gameShortcuts } from '../shortcuts/game-shortcuts';
import { speakLoss } from '../speech/speak-move';
import { LossVerdict } from '../verdict/loss-verdict';
import { GameActions } from './game-actions';
import { HeroName } from './hero-name';
import { Stage, keepClear } from './keep-clear';
import { PageSections } from './page-sections';
import { ResultFigures } from './result-figures';
import { headlineOf, notesOf, titleOf } from './result-words';
import { WinEmblem } from './win-emblem';
import { MainAction, NextStep } from './main-action';
import { SettingsStore } from '../../settings/settings-store';
import { Theme } from '../../settings/theme';

export interface ResultData {
  /** It changes when storage answers late. */
  readonly result: Signal<GameResult>;
  readonly stage?: Stage;
}

/** The card that ends a game: a win is celebrated, and a loss leads with its verdict. */
@Component({
  selector: 'app-result-dialog',
  imports: [
    GameActions,
    HeroName,
    Icon,
    LossVerdict,
    MatButton,
    MatIconButton,
    PageSections,
    ResultFigures,
    WinEmblem,
  ],
  providers: [MainAction],
  templateUrl: './result-dialog.html',
  styleUrl: './result-dialog.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ResultDialog {
  private readonly turn = inject(BoardTurn);
  private readonly translator = inject(Translator);
  private readonly store = inject(GameStore);
  private readonly offered = inject(MainAction).next;
  private readonly data = inject<ResultData>(MAT_DIALOG_DATA);

  protected readonly t = this.translator.t;
  protected readonly dialog = inject(MatDialogRef);
  protected readonly settings = inject(SettingsStore);
  /** The Windows look has only the time and the name. */
  protected readonly isBare = inject(Theme).menusOnly;
  protected readonly closeIcon = closeIcon;
  protected readonly result = this.data.result;
  protected readonly outcome = this.result().summary.result;
  protected readonly time = formatSeconds(this.result().summary.timeMs);

  protected readonly showsDetails = computed(() => this.settings.resultDetails() && !this.isBare());
  protected readonly mainAction = computed(
    (): NextStep =>
      this.offered() ?? { text: this.t('result.playAgain'), take: () => this.store.restart() },
  );
  protected readonly title = computed(() => titleOf(this.t, this.result()));
  protected readonly headline = computed(() =>
    this.translator.join(headlineOf(this.t, this.result())),
  );
  protected readonly notes = computed(() => this.translator.join(notesOf(this.t, this.result())));
  /** For a screen reader, whose announcement of the loss the dialog may cut short. */
  protected readonly blast = computed(() => {
    const { log, position } = this.result().game;
    const move = log.moves.findLast(isCellMove);
    const voice = { t: this.t, brief: false, isTurned: this.turn.isTurned };
    return this.translator.join(move ? speakLoss(voice, position, move) : []);
  });

  constructor() {
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    const onKey = gameShortcuts();
    onePressPerGesture();
    dropEarlierKeys();
    if (this.data.stage) keepClear(this.data.stage, this.result().game.position);
    // Other dialogs keep F2 to themselves, or it would throw a game away unseen.
    this.dialog.keydownEvents().subscribe((event) => isInDialog(event.target) && onKey(event));
    let first: GameResult | undefined;
    afterRenderEffect(() => {
      const result = this.result();
      if (result !== (first ??= result))
        host.querySelector<HTMLElement>('input[data-first]')?.focus();
    });
  }
}
