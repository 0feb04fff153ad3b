import * as v from 'valibot';
import { addressOfSize } from '../addresses';
import { SourceVariant, linkedDealing, slotOfSize } from '../source-variant';

const schema = v.object({ kind: v.literal('level') });

/** A level or a custom size, on mines that nobody has seen. */
export const level: SourceVariant<v.InferOutput<typeof schema>> = {
  schema,
  slot: ({ spec }, dealing) => slotOfSize(spec, dealing),
  address: (_, rules) => addressOfSize(rules),
  dealing: linkedDealing,
  firstMove: 'any-cell',
  restart: 'deal-again',
};
