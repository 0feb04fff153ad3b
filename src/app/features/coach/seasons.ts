import { groupBy, sortBy } from 'es-toolkit';
import { BoardSpec, LEVELS, LEVEL_NAMES, levelOf } from '../../core/engine/levels';
import { isCommunityBeginner, listedLevelOf } from '../../core/records/community';
import { isOneClick } from '../../core/records/ranking';
import { GameSummary, Unranked } from '../../core/records/schema';

const LAST_WINS = 50;
const OTHER_SIZES = 3;
/** Help, or a board that was seen or begun before, says nothing of the player's own pace. */
const LEFT_OUT: readonly (Unranked | undefined)[] = ['hint', 'retry', 'practice', 'file'];

/** The last wins on one size of board. */
export interface Season {
  /** Its `level` in a link: a level's name, or else `8x8-10`. */
  readonly name: string;
  readonly spec: BoardSpec;
  /** Newest first. */
  readonly wins: readonly GameSummary[];
}

function nameOf(spec: BoardSpec): string {
  const level = levelOf(spec);
  return level === 'custom' ? `${spec.rows}x${spec.cols}-${spec.mines}` : level;
}

function isCoached(game: GameSummary): boolean {
  return game.result === 'won' && !isOneClick(game) && !LEFT_OUT.includes(game.unranked);
}

/**
 * The three levels, the community's Beginner once it is won, and the other sizes that were won
 * most. `games` are newest first.
 */
export function seasonsOf(games: readonly GameSummary[]): Season[] {
  const bySize = groupBy(games.filter(isCoached), nameOf);
  const won = sortBy(Object.values(bySize), [(wins) => -wins.length]).map(([last]) => last);
  return [
    ...won.filter(isCommunityBeginner),
    ...LEVEL_NAMES.map((level) => LEVELS[level]),
    ...won.filter((spec) => listedLevelOf(spec) === 'custom').slice(0, OTHER_SIZES),
  ].map((spec) => ({
    name: nameOf(spec),
    spec,
    wins: (bySize[nameOf(spec)] ?? []).slice(0, LAST_WINS),
  }));
}

/** Only the three levels can be played against par. */
export function parQuery({ name, spec }: Season): Readonly<Record<string, string>> {
  return levelOf(spec) === 'custom' ? {} : { level: name };
}
