import { ChangeDetectionStrategy, Component, inject, input, signal } from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { MatMenu, MatMenuItem, MatMenuTrigger } from '@angular/material/menu';
import { RouterLink } from '@angular/router';
import moreIcon from '@material-symbols/svg-400/rounded/more_horiz.svg';
import { isCellMove } from '../../core/engine/move';
import { Icon } from '../../ui/icon';
import { ClosesWithGame } from '../game-area/closes-with-game';
import { hadHelp } from '../../game/live-game';
import { Announcer } from '../speech/announcer';
import { dailyReport } from '../../features/daily/daily-report';
import { addressOfBoard, addressOfDaily } from '../../core/variants/addresses';
import { PlayNavigator } from '../../links/play-navigator';
import { ChallengeButton } from '../challenge/challenge-button';
import { GameResult } from '../records/result-saver';
import { GameStore } from '../../game/game-store';
import { Translator } from '../../i18n/translator';
import { copyText } from '../../platform/share';

/** The quiet things to do with a finished game, and then its content: the main one. */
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

  protected readonly t = inject(Translator).t;
  protected readonly store = inject(GameStore);
  protected readonly moreIcon = moreIcon;
  protected readonly copied = signal<{ text: string; ok: boolean } | undefined>(undefined);

  private readonly navigator = inject(PlayNavigator);
  private readonly announcer = inject(Announcer);

  /** It stays on this page, so that Play again still deals this level, unless a win here counts. */
  protected takeBack(): void {
    const { log, origin } = this.result().game;
    const index = log.moves.findLastIndex(isCellMove);
    if (origin.daily || origin.known === 'race')
      return this.navigator.practise(log, index, 'practice');
    this.store.takeBack();
    const move = log.moves[index];
    if (isCellMove(move)) this.store.moveCursor(move.cell);
  }

  protected copyLink(): void {
    void this.copy(this.navigator.shareable(addressOfBoard(this.result().game.log)));
  }

  protected copyResult(date: string): void {
    const { summary, game, ...standing } = this.result();
    const link = this.navigator.shareable(addressOfDaily(summary, date));
    // Storage may have failed to say so.
    const help = hadHelp(game) ? 'now' : standing.help;
    void this.copy(dailyReport(this.t, summary, { ...standing, help }, link));
  }

  private async copy(text: string): Promise<void> {
    const ok = await copyText(text);
    this.copied.set({ text, ok });
    this.announcer.say(({ t }) => [t(ok ? 'after.copied' : 'after.copyByHand')]);
  }
}
