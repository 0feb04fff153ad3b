import * as fc from 'fast-check';
import { check } from '../../../testing/seeded';
import { apply } from './apply';
import { deal } from './deal';
import { neighbours } from './grid';
import { countMines, layoutToHex } from './layout';
import { LEVELS } from './levels';
import { startPosition } from './position';
import { seededRandom } from './random';

const MODES = ['classic', 'opening'] as const;

describe('deal', () => {
  it('lays exactly the mines asked for, and none on the first cell', () => {
    const side = fc.integer({ min: 9, max: 30 });
    const mode = fc.constantFrom(...MODES);
    check(
      fc.property(
        side,
        side,
        fc.nat(),
        fc.nat(),
        mode,
        fc.string(),
        (rows, cols, m, f, mode, s) => {
          const [mines, first] = [1 + (m % (rows * cols - 1)), f % (rows * cols)];
          const layout = deal({ rows, cols, mines }, mode, first, seededRandom(s));
          expect([countMines(layout), layout[first]]).toEqual([mines, 0]);
        },
      ),
    );
  });

  it('keeps every first click safe over 100 seeds, and a zero in the opening mode', () => {
    const spec = LEVELS.beginner;
    let hits = 0;
    for (let first = 0; first < 81; first++) {
      for (let seed = 0; seed < 100; seed++) {
        hits += deal(spec, 'classic', first, seededRandom(`${seed}`))[first];
        const opening = deal(spec, 'opening', first, seededRandom(`${seed}`));
        for (const cell of [first, ...neighbours(spec, first)]) hits += opening[cell];
      }
    }
    expect(hits).toBe(0);
  });

  it.each([
    ['classic', 80],
    ['opening', 72],
  ] as const)('makes each of the %s mode’s %i free cells equally likely', (mode, free) => {
    const deals = 8000;
    const counts = new Uint32Array(81);
    for (let seed = 0; seed < deals; seed++) {
      deal(LEVELS.beginner, mode, 40, seededRandom(`${seed}`)).forEach((mine, cell) => {
        counts[cell] += mine;
      });
    }
    const used = [...counts].filter(Boolean);
    const expected = (deals * 10) / free;
    const chiSquared = used.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
    expect(used).toHaveLength(free);
    // The 99.9th percentile at 71 degrees of freedom, the stricter of the two.
    expect(chiSquared).toBeLessThan(113.6);
  });

  it.each(MODES.flatMap((mode) => [1, 899].map((mines) => [mode, mines] as const)))(
    'plays 30 × 30 in the %s mode with %i mines',
    (mode, mines) => {
      const rules = { rows: 30, cols: 30, mines, questionMarks: true };
      const layout = deal(rules, mode, 465, seededRandom('edge'));
      let position = apply(startPosition(rules, layout), { kind: 'open', cell: 465 });
      layout.forEach((mine, cell) => {
        if (!mine) position = apply(position, { kind: 'open', cell });
      });
      expect([countMines(layout), position.status]).toEqual([mines, 'won']);
    },
  );

  it('keeps the boards of seeded links', () => {
    const hex = MODES.map((mode) =>
      layoutToHex(deal(LEVELS.beginner, mode, 40, seededRandom('扫雷 1'))),
    );
    expect(hex).toMatchInlineSnapshot(`
      [
        "041020008221020000090",
        "0401a0081000080200208",
      ]
    `);
  });
});
