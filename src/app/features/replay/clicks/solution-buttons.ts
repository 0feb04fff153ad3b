import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatIconButton } from '@angular/material/button';
import back from '@material-symbols/svg-400/rounded/chevron_left.svg';
import forward from '@material-symbols/svg-400/rounded/chevron_right.svg';
import start from '@material-symbols/svg-400/rounded/first_page.svg';
import end from '@material-symbols/svg-400/rounded/last_page.svg';
import { BoardTurn } from '../../../board/board-turn';
import { Translator } from '../../../i18n/translator';
import { Icon } from '../../../ui/icon';
import { ReplayControls } from '../replay-controls';
import { SolutionPlayer } from './solution-player';
import { stepWords } from './solution-words';

/** Steps through a solution, where the game's own slider and buttons were. */
@Component({
  selector: 'app-solution-buttons',
  imports: [Icon, MatIconButton],
  templateUrl: './solution-buttons.html',
  styles: `
    :host {
      display: grid;
      justify-items: center;
      contain: inline-size;
    }

    p {
      margin: 8px 0 0;
      text-align: center;
    }

    input {
      width: 100%;
      height: 24px;
      margin: 0;
      accent-color: var(--mat-sys-primary);
    }
  `,
  host: { role: 'group', '[attr.aria-label]': 't("clicks.steps")' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SolutionButtons {
  private readonly translator = inject(Translator);
  private readonly turn = inject(BoardTurn);
  protected readonly t = this.translator.t;
  protected readonly player = inject(SolutionPlayer);
  protected readonly controls = inject(ReplayControls);

  protected readonly words = computed(() => {
    const position = this.player.position();
    if (!position) return this.t(this.player.failed() ? 'clicks.failed' : 'clicks.searching');
    return this.translator.join(stepWords(this.t, this.player, this.turn.drawn(position)));
  });
  protected readonly buttons = computed(() => {
    const [atStart, atEnd] = [this.player.played() === 0, !this.player.next()];
    return [
      { command: 'start', icon: start, disabled: atStart },
      { command: 'back', icon: back, disabled: atStart },
      { command: 'forward', icon: forward, disabled: atEnd },
      { command: 'end', icon: end, disabled: atEnd },
    ] as const;
  });
}
