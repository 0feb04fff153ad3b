import { sortBy, uniqBy } from 'es-toolkit';
import { LEVEL_NAMES, dealingKey } from '../../../core/engine/levels';
import { bbbvPerSecond } from '../../../core/engine/statistics/statistics';
import { listedLevelOf } from '../../../core/records/community';
import { categoryKey } from '../../../core/records/ranking';
import { GameSummary } from '../../../core/records/schema';

export const COLUMNS = ['result', 'board', 'time', 'bbbv', 'speed', 'name', 'date'] as const;
export type Column = (typeof COLUMNS)[number];

/** As the address has it: a minus sign means descending. */
export type Sort = Column | `-${Column}`;

export const SORTS: readonly Sort[] = COLUMNS.flatMap((column) => [column, `-${column}`] as const);
export const NEWEST_FIRST: Sort = '-date';

export const columnOf = (sort: Sort): Column => sort.replace('-', '') as Column;
export const isDescending = (sort: Sort): boolean => sort.startsWith('-');

/** A heading first puts the best or the newest on top, and then turns the list round. */
export function sortAfterPress(sort: Sort, column: Column): Sort {
  const descends =
    columnOf(sort) === column ? !isDescending(sort) : column === 'speed' || column === 'date';
  return descends ? `-${column}` : column;
}

/** Takes games newest first, and leaves equal ones in that order. */
export function sorted(
  games: readonly GameSummary[],
  sort: Sort,
  language: string,
): readonly GameSummary[] {
  if (sort === NEWEST_FIRST) return games;
  const rank = rankFor(columnOf(sort), games, language);
  const sign = isDescending(sort) ? -1 : 1;
  return games
    .map((game) => ({ game, rank: sign * rank(game) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ game }) => game);
}

export const levelRank = (game: GameSummary): number =>
  [...LEVEL_NAMES, 'custom'].indexOf(listedLevelOf(game));

/** Every column sorts by a number, so that texts are compared once each and not once a game. */
function rankFor(
  column: Column,
  games: readonly GameSummary[],
  language: string,
): (game: GameSummary) => number {
  switch (column) {
    case 'result':
      return ({ result }) => ['won', 'lost', 'abandoned'].indexOf(result);
    case 'board': {
      const criteria = [levelRank, 'rows', 'cols', 'mines', dealingKey] as const;
      const placeOf = placesIn(sortBy(uniqBy(games, categoryKey), [...criteria]).map(categoryKey));
      return (game) => placeOf(categoryKey(game));
    }
    case 'name': {
      const { compare } = new Intl.Collator(language, { numeric: true });
      const placeOf = placesIn([...new Set(games.map(({ name }) => name))].sort(compare));
      return ({ name }) => placeOf(name);
    }
    case 'time':
      return ({ timeMs }) => timeMs;
    case 'bbbv':
      return ({ bbbv }) => bbbv;
    case 'speed':
      return bbbvPerSecond;
    case 'date':
      return ({ endedAt }) => endedAt;
  }
}

function placesIn(texts: readonly string[]): (text: string) => number {
  const places = new Map(texts.map((text, place) => [text, place]));
  return (text) => places.get(text) ?? 0;
}
