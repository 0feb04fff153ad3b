import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatMenu, MatMenuContent, MatMenuItem, MatMenuTrigger } from '@angular/material/menu';
import flagFilled from '@material-symbols/svg-400/rounded/flag-fill.svg';
import flag from '@material-symbols/svg-400/rounded/flag.svg';
import hint from '@material-symbols/svg-400/rounded/lightbulb.svg';
import pause from '@material-symbols/svg-400/rounded/pause.svg';
import odds from '@material-symbols/svg-400/rounded/percent.svg';
import mode from '@material-symbols/svg-400/rounded/tune.svg';
import { LOGIC_LEVELS, dealingKey } from '../../core/engine/levels';
import { MODES } from '../../core/variants/mode-table';
import { GameStore } from '../../game';
import { Translator } from '../../i18n/translator';
import { PlayNavigator } from '../../links/play-navigator';
import { Icon } from '../../ui/icon';
import { MenuChoice } from '../../ui/menu-choice';
import { PageTools } from '../../ui/page/page-tools';
import { Hints } from '../hints/hints';
import { OddsOverlay } from '../hints/odds-overlay';
import { flagModeToggle } from '../speech/flag-mode';
import { ClosesWithGame } from '../shortcuts/closes-with-game';

/** The game's part of the toolbar: the mode, pause, flag mode, hints and odds. */
@Component({
  selector: 'app-game-tools',
  imports: [
    MatButton,
    ClosesWithGame,
    Icon,
    MatMenu,
    MatMenuContent,
    MatMenuItem,
    MatMenuTrigger,
    MenuChoice,
    PageTools,
  ],
  templateUrl: './game-tools.html',
  styleUrl: './game-tools.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GameTools {
  protected readonly t = inject(Translator).t;
  protected readonly store = inject(GameStore);
  protected readonly hints = inject(Hints);
  protected readonly overlay = inject(OddsOverlay);
  protected readonly navigator = inject(PlayNavigator);
  protected readonly modes = MODES;
  protected readonly grades = LOGIC_LEVELS;
  protected readonly icons = { flag, flagFilled, hint, mode, pause, odds };
  protected readonly toggleFlagMode = flagModeToggle();

  protected readonly mode = computed(() => {
    const rules = this.store.rules();
    return rules ? dealingKey(rules) : 'classic';
  });
  /** A phone's toolbar has room for the grade or the mode, but not both. */
  protected readonly shortName = computed(() => {
    const logic = this.store.rules()?.logic;
    return this.t(logic ? `logic.${logic}` : `mode.${this.mode()}`);
  });
  protected readonly canPause = computed(() => this.store.status() === 'playing');
  protected readonly canHint = computed(
    () => this.store.phase() === 'live' && ['ready', 'playing'].includes(this.store.status() ?? ''),
  );
}
