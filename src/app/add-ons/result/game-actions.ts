import { Clipboard } from '@angular/cdk/clipboard';
import { ChangeDetectionStrategy, Component, inject, input, signal } from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { MatMenu, MatMenuItem, MatMenuTrigger } from '@angular/material/menu';
import { RouterLink } from '@angular/router';
import moreIcon from '@material-symbols/svg-400/rounded/more_horiz.svg';
import { isCellMove } from '../../core/engine/move';
import { addressOfBoard } from '../../core/variants/addresses';
import { variantOf } from '../../core/variants/source-table';
import { GameStore } from '../../game';
import { Translator } from '../../i18n/translator';
import { PlayNavigator } from '../../links/play-navigator';
import { Icon } from '../../ui/icon';
import { ChallengeButton } from '../challenge/challenge-button';
import { ClosesWithGame } from '../shortcuts/closes-with-game';
import { GameResult } from '../records/result-saver';
import { Announcer } from '../speech/announcer';
import { addressOfAnalysis } from '../../links/analysis-address';

/** The quiet things to do with a finished game, with its content among them. */
@Component({
  selector: 'app-game-actions',
  imports: [
    ChallengeButton,
    ClosesWithGame,
    Icon,
    MatButton,
    MatIconButton,
    MatMenu,
    MatMenuItem,
    MatMenuTrigger,
    RouterLink,
  ],
  templateUrl: './game-actions.html',
  styleUrl: './game-actions.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GameActions {
  readonly result = input.required<GameResult>();
  readonly hasNameField = input(false);
  /** Offers only Share, or after a loss, its undoing. */
  readonly isBrief = input(false);

  protected readonly t = inject(Translator).t;
  protected readonly store = inject(GameStore);
  protected readonly moreIcon = moreIcon;
  protected readonly copied = signal<{ text: string; ok: boolean } | undefined>(undefined);

  private readonly navigator = inject(PlayNavigator);
  private readonly clipboard = inject(Clipboard);
  private readonly announcer = inject(Announcer);

  /** It stays on this page, so that Play again still deals this level, unless a win here counts. */
  protected takeBack(): void {
    const { log, origin } = this.result().game;
    const index = log.moves.findLastIndex(isCellMove);
    if (variantOf(origin.source).countsRepeats)
      return this.navigator.practise(log, index, 'practice');
    this.store.takeBack();
    const move = log.moves[index];
    if (isCellMove(move)) this.store.moveCursor(move.cell);
  }

  protected analyse(): void {
    this.navigator.go(addressOfAnalysis(this.result().game.position));
  }

  protected copyLink(): void {
    const text = this.navigator.shareable(addressOfBoard(this.result().game.log));
    const ok = this.clipboard.copy(text);
    this.copied.set({ text, ok });
    this.announcer.say(({ t }) => [t(ok ? 'after.copied' : 'after.copyByHand')]);
  }
}
