import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { MatMenu, MatMenuItem, MatMenuTrigger } from '@angular/material/menu';
import { RouterLink } from '@angular/router';
import dropDown from '@material-symbols/svg-400/rounded/arrow_drop_down.svg';
import file from '@material-symbols/svg-400/rounded/file_open.svg';
import flag from '@material-symbols/svg-400/rounded/flag.svg';
import flagFilled from '@material-symbols/svg-400/rounded/flag-fill.svg';
import history from '@material-symbols/svg-400/rounded/history.svg';
import hint from '@material-symbols/svg-400/rounded/lightbulb.svg';
import pause from '@material-symbols/svg-400/rounded/pause.svg';
import odds from '@material-symbols/svg-400/rounded/percent.svg';
import play from '@material-symbols/svg-400/rounded/play_arrow.svg';
import settings from '@material-symbols/svg-400/rounded/settings.svg';
import { MODES, Mode } from '../core/engine/levels';
import { Announcer } from '../game/speech/announcer';
import { GameStore } from '../game/game-store';
import { Hints } from '../game/assist/hints';
import { OddsOverlay } from '../game/assist/odds-overlay';
import { PlayNavigator } from '../game/links/play-navigator';
import { Turns } from '../game/transitions';
import { Translator } from '../i18n/translator';
import { Dialogs } from '../ui/dialogs';
import { Icon } from '../ui/icon';
import { ClosesWithGame } from '../game/view/closes-with-game';
import { MenuChoice } from '../ui/menu-choice';

/** Everything that goes beyond the classic game. */
@Component({
  selector: 'app-toolbar',
  imports: [
    ClosesWithGame,
    MatButton,
    MatIconButton,
    MatMenu,
    MatMenuItem,
    MatMenuTrigger,
    RouterLink,
    Icon,
    MenuChoice,
  ],
  templateUrl: './toolbar.html',
  styleUrl: './toolbar.scss',
  host: { role: 'group', '[attr.aria-label]': 't("tools.label")' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Toolbar {
  protected readonly t = inject(Translator).t;
  protected readonly store = inject(GameStore);
  protected readonly turns = inject(Turns);
  protected readonly hints = inject(Hints);
  protected readonly overlay = inject(OddsOverlay);
  protected readonly navigator = inject(PlayNavigator);
  protected readonly modes = MODES;
  protected readonly icons = {
    dropDown,
    file,
    flag,
    flagFilled,
    history,
    hint,
    pause,
    odds,
    play,
    settings,
  };

  private readonly announcer = inject(Announcer);
  private readonly dialogs = inject(Dialogs);

  /** Absent away from the game. */
  protected readonly mode = computed<Mode | 'daily' | undefined>(() => {
    const round = this.store.round();
    return round?.origin.daily ? 'daily' : round?.game.rules.mode;
  });
  protected readonly canHint = computed(
    () => this.store.phase() === 'live' && ['ready', 'playing'].includes(this.store.status() ?? ''),
  );

  protected toggleFlagMode(): void {
    const flagMode = !this.store.flagMode();
    this.store.update({ flagMode });
    this.announcer.say(({ t }) => [t(flagMode ? 'say.flagModeOn' : 'say.flagModeOff')]);
  }

  protected openSettings(): void {
    const dialog = import('../settings/settings-dialog').then((module) => module.SettingsDialog);
    void this.dialogs.open(dialog, { width: '440px', autoFocus: 'dialog' });
  }
}
