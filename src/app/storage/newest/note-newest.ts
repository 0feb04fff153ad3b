import { attempt } from 'es-toolkit/util/attempt';
import type { GameSummary } from '../../core/records/schema';

export const NEWEST_KEY = 'minesweeper.newest';
/** More rows than a tall screen shows. */
export const NEWEST_COUNT = 50;

export type Dated = Pick<GameSummary, 'id' | 'endedAt'>;

/** Every stored game that ended after the last of `games` is among them. */
export interface NewestList {
  /** False until the whole history has been read once. */
  readonly isTrue: boolean;
  readonly games: readonly Dated[];
}

export const newestOf = (games: readonly Dated[]): Dated[] =>
  games
    .map(({ id, endedAt }) => ({ id, endedAt }))
    .sort((a, b) => b.endedAt - a.endedAt)
    .slice(0, NEWEST_COUNT);

/** Whatever stores a game calls this first. A game that is noted and never stored does no harm. */
export function noteNewest(games: readonly Dated[]): void {
  try {
    const list = JSON.parse(localStorage.getItem(NEWEST_KEY) ?? '') as NewestList;
    const noted: NewestList = { ...list, games: newestOf([...list.games, ...games]) };
    localStorage.setItem(NEWEST_KEY, JSON.stringify(noted));
  } catch {
    // No list is better than one with a gap.
    attempt(() => localStorage.removeItem(NEWEST_KEY));
  }
}
