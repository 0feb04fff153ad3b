import * as fc from 'fast-check';
import { BOARD_F, mark, play } from '../../testing/boards';
import { check } from '../../testing/seeded';
import { BoardScene, rowViews } from './cell-view';

const SCENE: BoardScene = {
  cols: 5,
  cells: play(BOARD_F).cells,
  cursor: 0,
  notes: new Map(),
  labelOf: (cell, code, note) => `${cell} ${code} ${note?.odds}`,
};

describe('rowViews', () => {
  const drawn = { source: SCENE, value: rowViews(SCENE) };

  it('keeps the rows and cells that a move left alone, so that OnPush skips them', () => {
    const rows = rowViews({ ...SCENE, cells: play(BOARD_F, mark(1, 3)).cells }, drawn);
    const changed = <T>(now: readonly T[], before: readonly T[]) =>
      [...now.keys()].filter((index) => now[index] !== before[index]);
    expect([changed(rows, drawn.value), changed(rows[1], drawn.value[1])]).toEqual([[1], [3]]);
  });

  it('draws what a fresh drawing would, after any changes', () => {
    const cell = fc.nat(24);
    const change = fc.record(
      {
        cells: fc.uint8Array({ minLength: 25, maxLength: 25, min: 8, max: 10 }),
        cursor: cell,
        notes: fc.array(fc.tuple(cell, fc.record({ odds: fc.nat(100) }))).map((it) => new Map(it)),
      },
      { requiredKeys: [] },
    );
    check(
      fc.property(fc.array(change, { minLength: 1 }), (changes) => {
        const last = changes.reduce((before, next) => {
          const source = { ...before.source, ...next };
          return { source, value: rowViews(source, before) };
        }, drawn);
        expect(last.value).toEqual(rowViews(last.source));
      }),
    );
  });
});
