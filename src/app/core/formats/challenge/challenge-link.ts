// A link's data is a version, its own length, the body and a checksum. The length finds its end
// in any text, and tells a link that is cut short from a damaged one.
import { statisticsOf } from '../../engine/statistics/statistics';
import { Result, attempt } from '../../result';
import { CHECKSUM_LENGTH, base36, checksumOf } from '../checksum';
import { Challenge, ChallengeError, BadChallenge, refuse } from './challenge';
import { readBody, versionFor, writeBody } from './challenge-body';

export const MAX_DATA_LENGTH = 32_000;
/** Room for the longest link, percent-encoded throughout, inside a message. */
const MAX_TEXT_LENGTH = 200_000;
/** No move takes fewer than four bits. */
const MAX_MOVES = 1.5 * MAX_DATA_LENGTH;
const LATEST_VERSION = 2;
const HEAD_LENGTH = 4;

/** A short name for a link's data. */
export const keyOfData = (data: string): string => data.slice(-CHECKSUM_LENGTH);

/** Returns what follows `#` in the challenge's link. */
export function writeChallenge(challenge: Challenge): Result<string, ChallengeError> {
  if (challenge.game.moves.length > MAX_MOVES) return { error: 'too-long' };
  const data = seal(writeBody(challenge), versionFor(challenge));
  return data.length > MAX_DATA_LENGTH ? { error: 'too-long' } : { value: data };
}

export function seal(body: string, version = 1): string {
  const length = HEAD_LENGTH + body.length + CHECKSUM_LENGTH;
  const sealed = version + base36(length, HEAD_LENGTH - 1) + body;
  return sealed + checksumOf(sealed);
}

/** Reads a link from any host, or its data alone, from amid whatever was copied with it. */
export function readChallenge(text: string): Result<Challenge, ChallengeError> {
  return attempt(BadChallenge, () => {
    if (text.length > MAX_TEXT_LENGTH) refuse('too-long');
    const data = findData(text);
    const challenge = readBody(unseal(data), Number(data[0]));
    return statisticsOf(challenge.game).result === 'won' ? challenge : refuse('not-won');
  });
}

/** From the data's first character on, without the breaks, quote marks and escapes of a message. */
function findData(text: string): string {
  // A redirector's address holds the link encoded, and may itself be inside another's.
  const plain = text
    .replace(/%(?:25)*([\da-f]{2})/gi, (_, hex: string) =>
      hex < '8' ? String.fromCharCode(parseInt(hex, 16)) : '',
    )
    .normalize('NFKC')
    .replace(/[\s\p{Cf}>\\]/gu, '');
  // A preview's shortened copy may come before the link itself.
  const links = plain.split(/\/race\/?(?:\?[^#]{0,500})?#/i).slice(1);
  const found = (links.length ? links : [plain]).map((link) => link.replace(/[^\w-]/g, ''));
  // Without an address, only a checksum tells data from words.
  return found.find(isWhole) ?? (links.length ? found[0] : '');
}

const lengthOf = (data: string): number => parseInt(data.slice(1, HEAD_LENGTH), 36);

function isWhole(data: string): boolean {
  const end = lengthOf(data) - CHECKSUM_LENGTH;
  return end > HEAD_LENGTH && data.startsWith(checksumOf(data.slice(0, end)), end);
}

function unseal(data: string): string {
  if (!/^[1-9]/.test(data)) refuse('no-challenge');
  if (Number(data[0]) > LATEST_VERSION) refuse('newer');
  const length = lengthOf(data);
  if (length > MAX_DATA_LENGTH) refuse('too-long');
  if (data.length < HEAD_LENGTH || data.length < length) refuse('cut-short');
  return isWhole(data) ? data.slice(HEAD_LENGTH, length - CHECKSUM_LENGTH) : refuse('damaged');
}
