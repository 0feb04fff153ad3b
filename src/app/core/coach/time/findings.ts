import { maxBy, sortBy, sumBy } from 'es-toolkit';
import type { CoachedGame } from './coached-game';
import { Comparison, comparisonFor } from './comparison';
import {
  PATTERNS,
  Pattern,
  Spendings,
  TOPICS,
  Topic,
  meanSpendings,
  partsOf,
  spentOn,
} from './parts';

export const MIN_GAMES = 5;
const MAX_FINDINGS = 3;
const MOMENTS = 3;
/** A difference below this share of a game is not worth a player's attention. */
const MIN_SHARE = 0.01;
/** A pattern met less often than this is not called the slowest while another can be. */
const MIN_SIGHTINGS = 3;

/** A click in one of the player's games, and the time that it took. */
export interface Moment {
  readonly id: string;
  readonly click: number;
  readonly ms: number;
}

/** Times are milliseconds a game. */
export interface Finding {
  readonly topic: Topic;
  readonly spentMs: number;
  readonly comparedMs: number;
  /** The slowest, where the topic is reasoning beyond one clue. */
  readonly pattern?: Pattern;
  /** The longest click of each of three games. */
  readonly moments: readonly Moment[];
}

export interface Advice {
  readonly comparison: Comparison;
  /** The largest difference first. */
  readonly findings: readonly Finding[];
}

/** For one player's wins on one size of board. Returns undefined when there are too few to tell. */
export function adviceFor(games: readonly CoachedGame[]): Advice | undefined {
  if (games.length < MIN_GAMES) return undefined;
  const [comparison, spendings] = [comparisonFor(games), meanSpendings(games)];
  const all = TOPICS.map((topic) => ({
    topic,
    spentMs: spentOn(spendings, topic).ms,
    comparedMs: comparison.ms[topic],
  }));
  const least = MIN_SHARE * sumBy(all, ({ spentMs }) => spentMs);
  const findings = sortBy(all, [(finding) => -excessMs(finding)])
    .filter((finding) => excessMs(finding) > least)
    .slice(0, MAX_FINDINGS)
    .map((finding) => ({
      ...finding,
      pattern: slowestPattern(finding.topic, spendings, games.length),
      moments: momentsOf(finding.topic, games),
    }));
  return { comparison, findings };
}

export function excessMs({ spentMs, comparedMs }: Pick<Finding, 'spentMs' | 'comparedMs'>): number {
  return spentMs - comparedMs;
}

function slowestPattern(topic: Topic, spendings: Spendings, games: number): Pattern | undefined {
  const met = PATTERNS.filter((each) => partsOf(topic).includes(each) && spendings[each].clicks);
  const often = met.filter((each) => Math.round(spendings[each].clicks * games) >= MIN_SIGHTINGS);
  return maxBy(often.length ? often : met, (each) => spendings[each].ms / spendings[each].clicks);
}

function momentsOf(topic: Topic, games: readonly CoachedGame[]): Moment[] {
  const moments = games.flatMap(({ id, parts }) => {
    const clicks = partsOf(topic).flatMap((part) => parts[part].longest ?? []);
    const longest = maxBy(clicks, ({ ms }) => ms);
    return longest ? [{ id, ...longest }] : [];
  });
  return sortBy(moments, [({ ms }) => -ms]).slice(0, MOMENTS);
}
