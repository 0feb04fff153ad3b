import { TestBed } from '@angular/core/testing';
import * as fc from 'fast-check';
import { BOARD_F, mark, play } from '../../testing/boards';
import { check } from '../../testing/seeded';
import { OFF_GRID } from '../core/engine/grid';
import { CellGrid } from './cell-grid';
import { BoardScene, CellNote, rowViews } from './cell-view';

const SCENE: BoardScene = {
  rows: 5,
  cols: 5,
  cells: play(BOARD_F).cells,
  notes: new Map(),
  labelOf: (cell, code, note) => `${cell} ${code} ${note?.odds}`,
};

function draw(first: BoardScene) {
  const fixture = TestBed.createComponent(CellGrid);
  const element = fixture.nativeElement as HTMLElement;
  const show = (scene: BoardScene) => {
    fixture.componentRef.setInput('scene', scene);
    fixture.detectChanges();
  };
  show(first);
  return { grid: fixture.componentInstance, element, show };
}

const contents = (element: HTMLElement) =>
  [...element.children].map((row) =>
    [...row.querySelectorAll<HTMLElement>('[role=gridcell]')].map((cell) => ({
      ...cell.dataset,
      name: cell.textContent,
      tabindex: cell.getAttribute('tabindex'),
    })),
  );

describe('CellGrid', () => {
  it('writes only the cell that a move changed', () => {
    const { grid, element, show } = draw(SCENE);
    const observer = new MutationObserver(() => undefined);
    observer.observe(element, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
    show({ ...SCENE, cells: play(BOARD_F, mark(1, 3)).cells });
    const written = observer
      .takeRecords()
      .map(({ target }) => grid.cellOf(target instanceof Text ? target.parentNode : target));
    expect(written).toEqual([8, 8]);
  });

  it('keeps the view of each row that a move left alone', () => {
    const rows = rowViews(SCENE);
    const next = rowViews(
      { ...SCENE, cells: play(BOARD_F, mark(1, 3)).cells },
      { scene: SCENE, rows },
    );
    expect(next.map((row, index) => row === rows[index])).toEqual([true, false, true, true, true]);
  });

  it('draws every part of a note', () => {
    const note: CellNote = { highlight: 'safe', odds: 0, start: true, layered: true };
    const { element } = draw({ ...SCENE, notes: new Map([[0, note]]) });
    expect(contents(element)[0][0]).toMatchObject({ ...note, odds: '0', start: '', layered: '' });
  });

  it('keeps the focus through a change of size, and knows the cell by its new number', () => {
    const { grid, element, show } = draw(SCENE);
    grid.elementOf(6)?.focus();
    show({ ...SCENE, rows: 2, cols: 3, cells: play(['...', '..*']).cells });
    expect(grid.cellOf(document.activeElement)).toBe(4);
    expect([grid.cellOf(element), grid.cellOf(null)]).toEqual([OFF_GRID, OFF_GRID]);
    expect([grid.elementOf(6), grid.elementOf(OFF_GRID)]).toEqual([undefined, undefined]);
  });

  it('draws what a fresh drawing would, after any changes', () => {
    const note = fc.record(
      {
        odds: fc.nat(2),
        highlight: fc.constantFrom('safe' as const, 'mine' as const),
        start: fc.boolean(),
        layered: fc.boolean(),
      },
      { requiredKeys: [] },
    );
    const board = fc.constantFrom([2, 3], [3, 2], [3, 3]).chain(([rows, cols]) =>
      fc.record({
        rows: fc.constant(rows),
        cols: fc.constant(cols),
        cells: fc.uint8Array({ minLength: rows * cols, maxLength: rows * cols, min: 8, max: 10 }),
      }),
    );
    const change = fc.oneof(
      board,
      fc.record({ notes: fc.array(fc.tuple(fc.nat(8), note)).map((it) => new Map(it)) }),
      fc.record({ labelOf: fc.constantFrom(SCENE.labelOf, (cell: number) => `cell ${cell}`) }),
    );
    check(
      fc.property(fc.array(change, { minLength: 1 }), (changes) => {
        const { element, show } = draw(SCENE);
        let scene = SCENE;
        for (const next of changes) show((scene = { ...scene, ...next }));
        expect(contents(element)).toEqual(contents(draw(scene).element));
      }),
    );
  });
});
