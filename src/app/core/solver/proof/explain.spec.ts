import * as fc from 'fast-check';
import { open, play } from '../../../../testing/boards';
import { luckyGame, positionsOf } from '../../../../testing/review-games';
import { check } from '../../../../testing/seeded';
import { viewOf } from '../../../../testing/views';
import { isOpen } from '../../engine/cell';
import { neighbours } from '../../engine/grid';
import { LEVELS } from '../../engine/levels';
import { Position } from '../../engine/position';
import { Budget } from '../budget';
import { explainCell } from './explain';
import { hintFor } from './hint';
import { Proof } from './proof';
import { cluesOf } from './proof-clues';
import { proofFrom } from './proof-steps';
import { solve } from '../odds/solve';
import { View } from '../view';

/** Tries every filling of the clues' cells for one that goes against the proof's conclusion. */
function forces(view: View, clues: readonly number[], { cell, isMine }: Proof, usesTotal: boolean) {
  const covered = (cells: readonly number[]) => cells.filter((at) => !isOpen(view.cells[at]));
  const around = clues.map((clue) => covered(neighbours(view, clue)));
  const cells = [...new Set([cell, ...around.flat()])];
  const elsewhere = covered([...view.cells.keys()]).length - cells.length;
  const filling = new Map<number, number>();
  const couldFit = (group: number[], clue: number) => {
    const sum = (unfilled: number) => group.reduce((n, at) => n + (filling.get(at) ?? unfilled), 0);
    return sum(0) <= view.cells[clues[clue]] && sum(1) >= view.cells[clues[clue]];
  };
  const fill = (next: number, mines: number): boolean => {
    if (next === cells.length) {
      return !usesTotal || (mines <= view.mines && mines + elsewhere >= view.mines);
    }
    const found = (next ? [0, 1] : [isMine ? 0 : 1]).some((mine) => {
      filling.set(cells[next], mine);
      const fits = around.every((group, at) => !group.includes(cells[next]) || couldFit(group, at));
      return fits && fill(next + 1, mines + mine);
    });
    filling.delete(cells[next]);
    return found;
  };
  return !fill(0, 0);
}

function expectSoundAndMinimal(position: Position, proof: Proof) {
  const { clues, usesTotal, minimal, mines, safe, steps } = proof;
  const without = (dropped: number) => clues.filter((clue) => clue !== dropped);
  expect({
    forced: forces(position, clues, proof, usesTotal),
    spare: clues.filter((clue) => forces(position, without(clue), proof, usesTotal)),
    needsTotal: !forces(position, clues, proof, false),
    wrong: [
      ...mines.filter((c) => !position.layout![c]),
      ...safe.filter((c) => position.layout![c]),
    ],
    minimal,
    reaches: steps.at(-1)?.found.some(({ cell }) => cell === proof.cell),
  }).toEqual({
    forced: true,
    spare: [],
    needsTotal: usesTotal,
    wrong: [],
    minimal: true,
    reaches: true,
  });
}

describe('proofs', () => {
  it('force every certain cell of a small board by their clues alone, with none to spare', () => {
    const boards = fc.record({
      rows: fc.integer({ min: 3, max: 4 }),
      cols: fc.integer({ min: 4, max: 5 }),
      mines: fc.integer({ min: 2, max: 6 }),
    });
    const kinds = new Set<string>();
    const property = fc.property(boards, fc.nat(), (spec, seed) => {
      for (const position of positionsOf(luckyGame(spec, `${seed}`, 70)).slice(1, 6)) {
        const odds = solve(position);
        for (const cell of [...odds.safe, ...odds.mines]) {
          const proof = explainCell(position, cell, odds)!;
          expect(proof.cell).toBe(cell);
          expectSoundAndMinimal(position, proof);
          for (const { kind } of proof.steps) kinds.add(kind);
        }
      }
    });
    check(property, 60);
    const every = ['all-mines', 'all-safe', 'overlap', 'refuted', 'total-safe'];
    expect([...kinds]).toEqual(expect.arrayContaining(every));
  });

  it('do the same where it takes a supposition within a supposition', () => {
    const position = play(
      ['.*..', '*...', '.*.*'],
      open(0, 0),
      open(1, 2),
      open(1, 3),
      open(2, 0),
      open(2, 2),
    );
    const proof = explainCell(position, 5)!;
    expect(proof.steps.filter(({ kind }) => kind === 'suppose')).toHaveLength(2);
    expectSoundAndMinimal(position, proof);
  });

  it('do the same for each hint of a whole Expert game', () => {
    const positions = positionsOf(luckyGame(LEVELS.expert, 'proofs', 2));
    const proofs = positions.flatMap((position) => {
      const hint = hintFor(position, 200);
      return hint.kind === 'safe' ? [{ position, proof: hint.proof }] : [];
    });
    expect(proofs.length).toBeGreaterThan(100);
    for (const { position, proof } of proofs) expectSoundAndMinimal(position, proof);
  });

  it('show that a cell is a mine', () => {
    expect(explainCell(viewOf(['.....', '.121.', '.000.'], 2), 1)).toMatchObject({ isMine: true });
    expect(explainCell(viewOf(['1.1..'], 2), 1)).toMatchObject({ isMine: true, clues: [0] });
  });

  it('are not given for an uncertain or an open cell', () => {
    const view = viewOf(['.1.'], 1);
    expect([explainCell(view, 0), explainCell(view, 1)]).toEqual([undefined, undefined]);
  });

  it('keep their clues, and admit it, when the budget runs out', () => {
    const view = viewOf(['1.1....1.1'], 2);
    const proof = proofFrom(view, cluesOf(view), { cell: 3, isMine: false }, new Budget(0));
    expect(proof).toMatchObject({ clues: [0, 2, 7, 9], minimal: false });
  });
});
