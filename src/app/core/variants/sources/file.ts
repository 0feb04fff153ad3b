import * as v from 'valibot';
import { SourceVariant } from '../source-variant';
import { givenMines, onGivenMines } from './layout';

const schema = v.object({ kind: v.literal('file'), ...givenMines });

/** Plays on from a move of someone else's game, and so is never recorded. */
export const file: SourceVariant<v.InferOutput<typeof schema>> = {
  ...onGivenMines,
  schema,
  known: 'file',
};
