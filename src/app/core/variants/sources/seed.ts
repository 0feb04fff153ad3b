import * as v from 'valibot';
import { addressOfSize } from '../addresses';
import { SourceVariant, linkedDealing, slotOfSize } from '../source-variant';

const schema = v.object({ kind: v.literal('seed'), seed: v.string() });

/** The same seed, size, mode and first cell always give the same board. */
export const seed: SourceVariant<v.InferOutput<typeof schema>> = {
  schema,
  slot: (source, dealing) => `${slotOfSize(source.spec, dealing)} ${source.seed}`,
  address(source, { mode, logic, ...spec }) {
    const { path, query } = addressOfSize(spec);
    return { path, query: { ...query, seed: source.seed, mode, ...(logic && { logic }) } };
  },
  // The board depends on the grade, so only the link may choose one.
  dealing: (options, { mode }) => linkedDealing(options, { mode }),
  seed: (source) => source.seed,
  firstMove: 'any-cell',
  restart: 'deal-again',
  known: 'seed',
};
