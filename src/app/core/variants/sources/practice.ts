import * as v from 'valibot';
import { SourceVariant } from '../source-variant';
import { givenMines, onGivenMines } from './layout';

const schema = v.object({ kind: v.literal('practice'), ...givenMines });

/** Plays on from a move of one of the player's own games. */
export const practice: SourceVariant<v.InferOutput<typeof schema>> = {
  ...onGivenMines,
  schema,
  known: 'practice',
};
