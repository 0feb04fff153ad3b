import * as v from 'valibot';
import { addressOfLayout } from '../addresses';
import { GivenBoard, SourceVariant, countSchema } from '../source-variant';

export const givenMines = { layout: v.string(), start: v.optional(countSchema) };

/** What the sources that give their mines have in common. */
export const onGivenMines: Omit<SourceVariant<GivenBoard<never>>, 'schema' | 'board'> & {
  board(given: GivenBoard<never>): GivenBoard<never>;
} = {
  slot: ({ spec, layout }) => `board ${spec.rows}x${spec.cols} ${layout}`,
  address: ({ layout, start }, rules) => addressOfLayout({ rules, layout }, start),
  // They were dealt by no mode of ours, and must never pass for a no-guess board.
  dealing: () => ({ mode: 'classic' }),
  board: ({ layout, start }) => ({ layout, start }),
  firstMove: 'any-cell',
  restart: 'same-mines',
};

const schema = v.object({ kind: v.literal('layout'), ...givenMines });

/** Exactly the mines that a link gives. */
export const layout: SourceVariant<v.InferOutput<typeof schema>> = {
  ...onGivenMines,
  schema,
  known: 'link',
};
