import { Game } from '../../core/engine/game';
import { Challenge } from '../../core/formats/challenge/challenge';
import { Standing } from '../../core/records/standing';
import { Translate } from '../../i18n/scopes';

/** One of the player's own wins as a challenge. */
export function ownChallenge(game: Game, name: string, standing?: Standing): Challenge {
  const { attempt = 1, sawMines = false, help } = standing ?? {};
  return { game, name, attempt, isPractice: sawMines, hadEarlierHelp: help === 'earlier' };
}

/** What a friend should know before comparing times. */
export function standingWords(t: Translate, { attempt, help, sawMines }: Standing): string[] {
  return [
    attempt > 1 && t('after.attempt', { attempt }),
    sawMines && t('after.sawMines'),
    help && t(help === 'now' ? 'after.withHints' : 'after.earlierHints'),
  ].filter((sentence) => typeof sentence === 'string');
}
