import * as v from 'valibot';
import { layoutToHex } from '../../engine/layout';
import { levelOf } from '../../engine/levels';
import { Job } from '../job';
import { SourceVariant, daySchema, rivalSchema } from '../source-variant';
import { givenMines, onGivenMines } from './layout';

const schema = v.object({
  kind: v.literal('race'),
  ...givenMines,
  rival: rivalSchema,
  daily: v.optional(daySchema),
});

/** A board that someone has won, from the cell that they began with. */
export const race: SourceVariant<v.InferOutput<typeof schema>> = {
  ...onGivenMines,
  schema,
  slot: ({ rival }) => `race ${rival.key}`,
  address: ({ rival }) => ({ path: '/race', query: { rival: rival.key } }),
  title: () => ({ key: 'board.race' }),
  board(source, today) {
    const [given, level] = [onGivenMines.board(source), levelOf(source.spec)];
    if (level === 'custom') return given;
    // Racing a day's daily on that day is playing it.
    const asDaily = { ...given, source: { ...source, daily: today } };
    return Job.of(
      'daily',
      { date: today, level },
      ({ layout }) => (layoutToHex(layout) === given.layout ? asDaily : given),
      given,
    );
  },
  firstMove: 'marked-cell',
  known: 'race',
  countsRepeats: true,
  facts: ({ rival, daily }) => ({ rival, ...(daily && { daily }) }),
};
