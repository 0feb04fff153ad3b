import {
  ChangeDetectionStrategy,
  Component,
  inject,
  input,
  resource,
  signal,
  viewChild,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { Game } from '../../core/engine/game';
import { writeChallenge } from '../../core/formats/challenge/challenge-link';
import { cleanName } from '../../core/records/player-name';
import { GameSummary } from '../../core/records/schema';
import { formatSeconds } from '../../i18n/format';
import { Translator } from '../../i18n/translator';
import { PlayNavigator } from '../../links/play-navigator';
import { SettingsStore } from '../../settings/settings-store';
import { KnownBoards } from '../../storage/known-boards';
import { boardName } from '../../ui/names/board-name';
import { ImeSafe } from '../../ui/ime-safe';
import { ownChallenge, standingWords } from './own-challenge';
import { ShareOutcome, sharedReport } from './share-outcome';

/** Shares one of the player's wins as a link to race. Its parts join the row that it is in. */
@Component({
  selector: 'app-challenge-button',
  imports: [ImeSafe, MatButton, ShareOutcome],
  templateUrl: './challenge-button.html',
  styleUrl: './challenge-button.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ChallengeButton {
  readonly game = input.required<Game>();
  readonly summary = input.required<GameSummary>();
  readonly look = input<'text' | 'outlined'>('text');
  /** The page asks for the name already, so this doesn't. */
  readonly hasNameField = input(false);
  /** Words to go with the link, in place of the usual dare. */
  readonly report = input<string>();

  private readonly settings = inject(SettingsStore);
  private readonly navigator = inject(PlayNavigator);
  private readonly boards = inject(KnownBoards);
  private readonly outcome = viewChild.required(ShareOutcome);
  /** Read beforehand: Safari shares and copies only during the click itself. */
  private readonly standing = resource({
    params: () => ({ game: this.game(), summary: this.summary() }),
    loader: ({ params }) => this.boards.standingOf(params.game, params.summary),
  });

  protected readonly t = inject(Translator).t;
  protected readonly asksName = signal(false);

  protected rename(typed: string): void {
    this.settings.change({ lastName: cleanName(typed) });
  }

  protected async send(): Promise<void> {
    const [game, summary, name] = [this.game(), this.summary(), this.settings.lastName()];
    const standing = this.standing.value() ?? (await this.boards.standingOf(game, summary));
    const data = writeChallenge(ownChallenge(game, name, standing));
    const outcome = this.outcome();
    if ('error' in data) return outcome.tell('challenge.tooLong');
    const url = this.navigator.shareable({ path: '/race', query: {} }, data.value);
    const facts = { board: boardName(this.t, summary), time: formatSeconds(summary.timeMs) };
    const text = [this.t('challenge.message', facts), ...standingWords(this.t, standing)].join(' ');
    const copied = !name && this.hasNameField() ? 'challenge.copiedUnnamed' : 'challenge.copied';
    const report = this.report();
    await outcome.share(report ? sharedReport(report, url) : { url, text, copy: url, copied });
    if (!name && !this.hasNameField()) this.asksName.set(true);
  }
}
