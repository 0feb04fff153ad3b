import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { RouterLink } from '@angular/router';
import lost from '@material-symbols/svg-400/rounded/bomb.svg';
import won from '@material-symbols/svg-400/rounded/check_circle-fill.svg';
import bin from '@material-symbols/svg-400/rounded/delete.svg';
import abandoned from '@material-symbols/svg-400/rounded/do_not_disturb_on.svg';
import race from '@material-symbols/svg-400/rounded/sports_score.svg';
import { dealingKey } from '../../../core/engine/levels';
import { bbbvPerSecond } from '../../../core/engine/statistics/statistics';
import { isolate } from '../../../core/engine/text-direction';
import { programName } from '../../../core/records/community';
import { isWon } from '../../../core/records/ranking';
import { GameSummary } from '../../../core/records/schema';
import { formatSeconds } from '../../../i18n/format';
import { Translator } from '../../../i18n/translator';
import { listedBoardName } from '../../../ui/names/listed-board-name';
import { Icon } from '../../../ui/icon';
import { raceName } from '../../../ui/names/race-name';
import { Wording } from '../wording';
import { modeOf } from './filter';

/** One game: a link to its replay that reads as a whole, and buttons to race and delete it. */
@Component({
  selector: 'app-game-row',
  imports: [RouterLink, Icon],
  templateUrl: './game-row.html',
  styleUrl: './game-row.scss',
  host: { role: 'row' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GameRow {
  readonly game = input.required<GameSummary>();
  readonly isTabStop = input.required<boolean>();
  readonly offersRace = input.required<boolean>();
  readonly opened = output();
  readonly raced = output();
  readonly deleted = output();

  protected readonly t = inject(Translator).t;
  protected readonly words = inject(Wording);
  protected readonly icons = { won, lost, abandoned, race, bin };

  protected readonly isWon = computed(() => isWon(this.game()));
  protected readonly texts = computed(() => {
    const game = this.game();
    return {
      board: listedBoardName(this.t, game),
      mode: this.kindOf(game),
      time: formatSeconds(game.timeMs),
      bbbv: game.result === 'won' ? game.bbbv : `${game.solvedBbbv} / ${game.bbbv}`,
      speed: bbbvPerSecond(game).toFixed(2),
    };
  });

  private kindOf(game: GameSummary): string {
    const { t } = this;
    if (game.daily) return t('board.daily', { date: game.daily });
    if (game.rival) return raceName(t, game.rival);
    const mode = t(`mode.${game.logic ? dealingKey(game) : modeOf(game)}`);
    const why = game.unranked && t(`history.unranked.${game.unranked}`);
    const program = game.program && isolate(programName(game.program));
    return [mode, program, why && t('history.notRanked', { why })].filter(Boolean).join(' · ');
  }
}
