import { meanBy, sortBy, sumBy } from 'es-toolkit';
import type { CoachedGame } from './coached-game';
import { TOPICS, Topic, meanSpendings, recordOf, spentOn } from './parts';
import { PEERS } from './peers';

/** A player counts fully when this much faster, and less and less down to none or twice that. */
const FASTER_BY = 0.15;
const BEST_SHARE = 1 / 4;
const MIN_SOURCES = 2;

/** An average game to measure the player's against. */
export interface Comparison {
  readonly with: 'flag-players' | 'no-flag-players' | 'own-best';
  /** How many players, or how many of the player's own games. */
  readonly count: number;
  readonly timeMs: number;
  readonly ms: Readonly<Record<Topic, number>>;
}

export function comparisonFor(games: readonly CoachedGame[]): Comparison {
  return fasterPlayers(games) ?? ownBest(games);
}

function mostly(games: readonly CoachedGame[], fact: 'noFlag' | 'hasPeers'): boolean {
  return games.filter((game) => game[fact]).length > games.length / 2;
}

function fasterPlayers(games: readonly CoachedGame[]): Comparison | undefined {
  if (!mostly(games, 'hasPeers')) return undefined;
  const [noFlag, ownMs] = [mostly(games, 'noFlag'), meanBy(games, ({ timeMs }) => timeMs)];
  const peers = PEERS.filter((peer) => peer.noFlag === noFlag)
    .map(({ ms }) => {
      const fasterBy = 1 - sumBy(ms, (each) => each) / ownMs;
      return { ms, weight: 1 - Math.abs(fasterBy - FASTER_BY) / FASTER_BY };
    })
    .filter(({ weight }) => weight > 0);
  const total = sumBy(peers, ({ weight }) => weight);
  // One player's habits, or a few at the edge of the range, are no standard.
  if (peers.length < MIN_SOURCES || total < 1) return undefined;
  const ms = recordOf(
    TOPICS,
    (topic) => sumBy(peers, (peer) => peer.weight * peer.ms[TOPICS.indexOf(topic)]) / total,
  );
  const timeMs = sumBy(TOPICS, (topic) => ms[topic]);
  return { with: noFlag ? 'no-flag-players' : 'flag-players', count: peers.length, timeMs, ms };
}

function ownBest(games: readonly CoachedGame[]): Comparison {
  const count = Math.max(MIN_SOURCES, Math.round(games.length * BEST_SHARE));
  const best = sortBy(games, ['timeMs']).slice(0, count);
  const spendings = meanSpendings(best);
  const ms = recordOf(TOPICS, (topic) => spentOn(spendings, topic).ms);
  return { with: 'own-best', count, timeMs: meanBy(best, ({ timeMs }) => timeMs), ms };
}
