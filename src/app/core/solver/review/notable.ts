import type { JudgedMove, Review } from './review';

/** The moves worth a second look, in order: the risks, the hesitations and the loss. */
export function notableMoves({ moves, hesitations, loss }: Review): JudgedMove[] {
  const singledOut = new Set([loss?.index, ...hesitations.map(({ index }) => index)]);
  return moves.filter(({ index, risk }) => risk > 0 || singledOut.has(index));
}
