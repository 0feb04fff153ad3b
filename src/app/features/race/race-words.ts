import { hadHelp } from '../../core/engine/game';
import { Challenge } from '../../core/formats/challenge/challenge';
import { formatSeconds } from '../../i18n/format';
import { Translate } from '../../i18n/scopes';
import { Lead } from './pace';

/** The chart shows the others. */
const MAX_LISTED = 3;

const tenths = ({ at }: Lead): string => formatSeconds(at).slice(0, -2);

/** What made a rival's time easier to set. */
export function rivalNotes(t: Translate, challenge: Challenge): string[] {
  const { game, attempt, isPractice, hadEarlierHelp = false } = challenge;
  return [
    attempt > 1 && t('race.theirTry', { attempt }),
    isPractice && t('race.theirPractice'),
    hadHelp(game) && t('race.theirHints'),
    hadEarlierHelp && t('race.theirEarlierHints'),
  ].filter((note) => note !== false);
}

/** `ownMs` is absent after a loss. */
export function verdictOf(t: Translate, name: string, rivalMs: number, ownMs?: number): string {
  if (ownMs === undefined) return t('race.unbeaten', { name });
  if (ownMs === rivalMs) return t('race.tie');
  const gap = formatSeconds(Math.abs(ownMs - rivalMs));
  return t(ownMs < rivalMs ? 'race.faster' : 'race.slower', { name, gap });
}

/** Where the lead changed, from each moment at which it was taken. */
export function leadStory(t: Translate, name: string, taken: readonly Lead[]): string[] {
  const last = taken.at(-1);
  if (!last) return [t('race.level')];
  const side = last.by > 0 ? 'own' : 'rival';
  const changes = taken.slice(1);
  if (!changes.length) return [t(`race.led.${side}`, { name, time: tenths(last) })];
  if (changes.length > MAX_LISTED) {
    const took = t(`race.tookLast.${side}`, { name, time: tenths(last) });
    return [t('race.changes', { count: changes.length }), took];
  }
  return changes.map((change) =>
    t(change.by > 0 ? 'race.took.own' : 'race.took.rival', { name, time: tenths(change) }),
  );
}
