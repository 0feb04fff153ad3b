import { bbbvPerSecond, efficiency } from '../../../core/engine/statistics/statistics';
import { formatSeconds } from '../../../i18n/format';
import { Translate } from '../../../i18n/scopes';
import { localDay } from '../../../platform/clock';
import { CsvCell, asText, toCsv } from './csv';
import { listedLevelOf } from '../../../core/records/community';
import { GameSummary } from '../../../core/records/schema';
import { modeOf } from '../list/filter';

const COLUMNS = {
  date: ({ endedAt }) => localTime(new Date(endedAt)),
  level: (game, t) => t(`level.${listedLevelOf(game)}`),
  rows: ({ rows }) => rows,
  cols: ({ cols }) => cols,
  mines: ({ mines }) => mines,
  mode: (game, t) => t(`mode.${modeOf(game)}`),
  result: ({ result }, t) => t(`history.result.${result}`),
  time: ({ timeMs }) => formatSeconds(timeMs),
  bbbv: ({ bbbv }) => bbbv,
  solved: ({ solvedBbbv }) => solvedBbbv,
  speed: (game) => bbbvPerSecond(game).toFixed(3),
  clicks: ({ clicks }) => clicks,
  efficiency: (game) => efficiency(game).toFixed(3),
  name: ({ name }) => asText(name),
  unranked: ({ unranked }, t) => (unranked ? t(`history.unranked.${unranked}`) : ''),
  loss: ({ loss }, t) => (loss ? t(`history.loss.${loss}`) : ''),
  logic: ({ logic }, t) => (logic ? t(`logic.${logic}`) : ''),
  noFlag: ({ noFlag }, t) => (noFlag === undefined ? '' : t(`history.${noFlag ? 'yes' : 'no'}`)),
  daily: ({ daily }) => daily ?? '',
  rival: ({ rival }, t) => (rival ? asText(rival.name || t('board.rival')) : ''),
  rivalTime: ({ rival }) => (rival ? formatSeconds(rival.timeMs) : ''),
  program: ({ program }) => asText(program ?? ''),
} satisfies Record<string, (game: GameSummary, t: Translate) => CsvCell>;

/** Starts with a BOM, without which Excel reads the computer's code page and garbles Chinese. */
export function csvHeading(t: Translate): string {
  const names = Object.keys(COLUMNS) as (keyof typeof COLUMNS)[];
  return '\ufeff' + toCsv([names.map((name) => t(`history.column.${name}`))]);
}

export function csvOfGames(t: Translate, games: readonly GameSummary[]): string {
  return toCsv(games.map((game) => Object.values(COLUMNS).map((cell) => cell(game, t))));
}

/** The one way to write a date and time that spreadsheets read in every country. */
function localTime(date: Date): string {
  return `${localDay(date)} ${date.toTimeString().slice(0, 8)}`;
}
