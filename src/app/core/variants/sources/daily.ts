import * as v from 'valibot';
import { layoutToHex } from '../../engine/layout';
import { BoardSpec, Level, levelOf } from '../../engine/levels';
import { Address } from '../addresses';
import { Job } from '../job';
import { SourceVariant, daySchema } from '../source-variant';

const schema = v.object({ kind: v.literal('daily'), date: daySchema });

/** Which of a day's three boards has this size. */
function dailyLevel(spec: BoardSpec): Level {
  const level = levelOf(spec);
  return level === 'custom' ? 'intermediate' : level;
}

/** Intermediate is the daily board, and the other two say their level. */
const isMain = (spec: BoardSpec): boolean => dailyLevel(spec) === 'intermediate';

export const dailySlot = (date: string, spec: BoardSpec): string =>
  isMain(spec) ? `daily ${date}` : `daily ${date} ${dailyLevel(spec)}`;

/** Without a date, the link follows the calendar. */
export function addressOfDaily(spec: BoardSpec, date?: string): Address {
  const query = { ...(date && { date }), ...(!isMain(spec) && { level: dailyLevel(spec) }) };
  return { path: '/play/daily', query };
}

/** One of a date's three no-guess boards, the same for everyone. */
export const daily: SourceVariant<v.InferOutput<typeof schema>> = {
  schema,
  slot: ({ date, spec }) => dailySlot(date, spec),
  address: ({ date }, rules) => addressOfDaily(rules, date),
  pinnedQuery: ({ date }) => ({ date }),
  title: ({ date }, spec) => ({
    key: isMain(spec) ? 'board.daily' : 'board.dailyOf',
    params: { date },
  }),
  dealing: () => ({ mode: 'no-guess' }),
  board: ({ date, spec }) =>
    Job.of('daily', { date, level: dailyLevel(spec) }, ({ layout, start }) => ({
      layout: layoutToHex(layout),
      start,
    })),
  // Logic is sure to finish it only from there.
  firstMove: 'marked-cell',
  restart: 'same-mines',
  known: 'daily',
  countsRepeats: true,
  facts: ({ date }) => ({ daily: date }),
};
