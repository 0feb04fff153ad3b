import { groupBy, sortBy } from 'es-toolkit';
import { BoardSpec, LEVELS, LEVEL_NAMES, levelOf } from '../../core/engine/levels';
import { GameSummary, Unranked } from '../../core/records/schema';

const LAST_WINS = 50;
const OTHER_SIZES = 3;
/** Help, or a board that was seen or begun before, says nothing of the player's own pace. */
const LEFT_OUT: readonly (Unranked | undefined)[] = [
  'hint',
  'retry',
  'practice',
  'file',
  'one-click',
];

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
  const isImported = game.program !== undefined && game.unranked === 'file';
  return game.result === 'won' && (isImported || !LEFT_OUT.includes(game.unranked));
}

/** The three levels, and the other sizes that were won most. `games` are newest first. */
export function seasonsOf(games: readonly GameSummary[]): Season[] {
  const bySize: Partial<Record<string, GameSummary[]>> = groupBy(games.filter(isCoached), nameOf);
  const others = Object.values(bySize).flatMap((wins = []) =>
    levelOf(wins[0]) === 'custom' ? [{ spec: wins[0], count: wins.length }] : [],
  );
  const mostWon = sortBy(others, [({ count }) => -count]).slice(0, OTHER_SIZES);
  return [...LEVEL_NAMES.map((level) => LEVELS[level]), ...mostWon.map(({ spec }) => spec)].map(
    (spec) => ({ name: nameOf(spec), spec, wins: bySize[nameOf(spec)]?.slice(0, LAST_WINS) ?? [] }),
  );
}

/** Only the three levels can be played against par. */
export function parQuery({ name, spec }: Season): Readonly<Record<string, string>> {
  return levelOf(spec) === 'custom' ? {} : { level: name };
}
