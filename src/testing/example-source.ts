import * as v from 'valibot';
import { dealingKey } from '../app/core/engine/levels';
import { SourceVariant, countSchema, linkedDealing } from '../app/core/variants/source-variant';

const schema = v.object({ kind: v.literal('ladder'), step: countSchema });

/** An example of a new source: a ladder whose steps each keep their own game. */
export const ladder: SourceVariant<v.InferOutput<typeof schema>> = {
  schema,
  slot: ({ step }, dealing) => `ladder ${step} ${dealingKey(dealing)}`,
  address: ({ step }) => ({ path: '/ladder', query: { step } }),
  dealing: linkedDealing,
  seed: ({ step }) => `ladder ${step}`,
  firstMove: 'any-cell',
  restart: 'deal-again',
};
