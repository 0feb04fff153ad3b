import { Observable, concatMap, from, map, toArray } from 'rxjs';
import type { Proof } from '../../../../core/solver/proof/proof';
import { Solver } from '../../../../workers/solver';
import { Answer, Question } from './question';

export interface Explanation {
  /** Of the chosen cell if it is certain, the answer that was missed, and the mine once opened. */
  readonly proofs: readonly Proof[];
  /** The chosen cell's chance of a mine, from 0 to 1. */
  readonly risk?: number;
}

export function explain(
  solver: Solver,
  { rows, cols, mines, cells, target, played, provenMines = [] }: Question,
  { cell: chosen, isRight }: Pick<Answer, 'cell' | 'isRight'>,
): Observable<Explanation> {
  const view = { rows, cols, mines, cells };
  const openedMine = provenMines.filter((cell) => cell === played);
  const wanted = [chosen ?? [], isRight ? [] : target, openedMine].flat();
  return from(new Set(wanted)).pipe(
    concatMap((cell) => solver.run('why', { view, cell })),
    toArray(),
    map((reasons) => {
      const proofs = reasons.flatMap((why) => (why.kind === 'proof' ? [why.proof] : []));
      const [first] = reasons;
      if (chosen === undefined) return { proofs };
      return { proofs, risk: first.kind === 'odds' ? first.risk : Number(first.proof.isMine) };
    }),
  );
}
