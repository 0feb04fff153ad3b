import { Challenge, ChallengeError } from '../../core/formats/challenge/challenge';
import {
  MAX_DATA_LENGTH,
  keyOfData,
  readChallenge,
  writeChallenge,
} from '../../core/formats/challenge/challenge-link';
import { Result } from '../../core/result';
import { Translate } from '../../i18n/scopes';
import { cleanName } from '../../core/records/player-name';

/** These would turn the words around a name back to front. */
const DIRECTION_CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g;

export interface RivalLink extends Challenge {
  /** What follows `#`, without whatever a message had added. */
  readonly data: string;
}

/** Reads a challenge from a stranger's text. Its game's id is its link's key. */
export function readRival(text: string): Result<RivalLink, ChallengeError> {
  const read = readChallenge(text);
  if ('error' in read) return read;
  const name = cleanName(read.value.name.replace(DIRECTION_CONTROLS, ''));
  const written = writeChallenge({ ...read.value, name });
  if ('error' in written) return written;
  const game = { ...read.value.game, id: keyOfData(written.value) };
  return { value: { ...read.value, game, name, data: written.value } };
}

/** Needs the `race` texts. */
export function linkErrorText(t: Translate, error: ChallengeError): string {
  return t(`race.error.${error}`, { max: MAX_DATA_LENGTH.toLocaleString('en') });
}
