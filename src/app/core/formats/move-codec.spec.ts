import fc from 'fast-check';
import { Move } from '../engine/move';
import { decodeMoves, decodePath, encodeMoves, encodePath } from './move-codec';

const SEEDED = { seed: 1, numRuns: 100 };
const at = fc.integer({ min: 0, max: 2 ** 40 });
const place = fc.integer({ min: -1e6, max: 1e6 });
const onCell = {
  kind: fc.constantFrom('open', 'mark', 'chord'),
  cell: fc.integer({ min: -1, max: 9999 }),
  at,
};
const move: fc.Arbitrary<Move> = fc.oneof(
  fc.record(onCell),
  fc.record({ ...onCell, afterMark: fc.constant(true) }),
  fc.record({ kind: fc.constantFrom('pause', 'hint'), at }),
  fc.record({ kind: fc.constant('question-marks'), on: fc.boolean(), at }),
);

describe('the move codec', () => {
  it('gives back every kind of move, and any path', () => {
    const property = fc.property(
      fc.array(move),
      fc.array(fc.tuple(at, place, place)),
      (moves, points) => {
        expect(decodeMoves(encodeMoves(moves))).toEqual(moves);
        expect(decodePath(encodePath(points.flat()))).toEqual(points.flat());
      },
    );
    fc.assert(property, SEEDED);
  });

  it('refuses bytes that are cut short, and a move of an unknown kind', () => {
    const bytes = encodePath([0, 8, 8, 600, 70, -3]);
    expect(decodePath(bytes.slice(0, -3))).toBeUndefined();
    expect(decodeMoves(encodePath([0, 13, 0]))).toBeUndefined();
  });
});
