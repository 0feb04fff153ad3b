import { Clipboard } from '@angular/cdk/clipboard';
import { ChangeDetectionStrategy, Component, inject, input, resource, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { Game } from '../../core/engine/game';
import { writeChallenge } from '../../core/formats/challenge/challenge-link';
import { cleanName } from '../../core/records/player-name';
import { GameSummary } from '../../core/records/schema';
import { formatSeconds } from '../../i18n/format';
import { TextKey } from '../../i18n/scopes';
import { Translator } from '../../i18n/translator';
import { PlayNavigator } from '../../links/play-navigator';
import { shareOrCopy } from '../../platform/share';
import { SettingsStore } from '../../settings/settings-store';
import { KnownBoards } from '../../storage/known-boards';
import { boardName } from '../../ui/board-name';
import { ImeSafe } from '../../ui/ime-safe';
import { untilChange } from '../../ui/signals';
import { Announcer } from '../speech/announcer';
import { ownChallenge, standingWords } from './own-challenge';

/** Shares one of the player's wins as a link to race. Its parts join the row that it is in. */
@Component({
  selector: 'app-challenge-button',
  imports: [ImeSafe, MatButton],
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

  private readonly settings = inject(SettingsStore);
  private readonly navigator = inject(PlayNavigator);
  private readonly announcer = inject(Announcer);
  private readonly clipboard = inject(Clipboard);
  private readonly boards = inject(KnownBoards);
  /** Read beforehand: Safari shares and copies only during the click itself. */
  private readonly standing = resource({
    params: () => ({ game: this.game(), summary: this.summary() }),
    loader: ({ params }) => this.boards.standingOf(params.game, params.summary),
  });

  protected readonly t = inject(Translator).t;
  // What was copied has the old name.
  protected readonly notice = untilChange<TextKey>(this.settings.lastName);
  protected readonly uncopied = untilChange<string>(this.settings.lastName);
  protected readonly asksName = signal(false);

  protected rename(typed: string): void {
    this.settings.change({ lastName: cleanName(typed) });
  }

  protected async send(): Promise<void> {
    const [game, summary, name] = [this.game(), this.summary(), this.settings.lastName()];
    const standing = this.standing.value() ?? (await this.boards.standingOf(game, summary));
    const data = writeChallenge(ownChallenge(game, name, standing));
    if ('error' in data) return this.tell('challenge.tooLong');
    const url = this.navigator.shareable({ path: '/race', query: {} }, data.value);
    const facts = { board: boardName(this.t, summary), time: formatSeconds(summary.timeMs) };
    const text = [this.t('challenge.message', facts), ...standingWords(this.t, standing)].join(' ');
    const outcome = await shareOrCopy({ url, text }, this.clipboard);
    if (!name && !this.hasNameField()) this.asksName.set(true);
    this.uncopied.set(outcome === 'refused' ? url : undefined);
    const copied = !name && this.hasNameField() ? 'challenge.copiedUnnamed' : 'challenge.copied';
    if (outcome === 'copied') this.tell(copied);
    if (outcome === 'refused') this.tell('after.copyByHand');
  }

  private tell(notice: TextKey): void {
    this.notice.set(notice);
    this.announcer.say(({ t }) => [t(notice)]);
  }
}
