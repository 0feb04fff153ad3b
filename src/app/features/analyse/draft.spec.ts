import { TestBed } from '@angular/core/testing';
import { viewOf } from '../../../testing/views';
import { draftOf, withTotalFromSize } from './draft';
import { PositionEditor, blankView } from './position-editor';
import { readDraftLink } from './read-position-link';

/** The three 1s look alike, and are doubtful. */
function editorWithPicture() {
  const editor = TestBed.configureTestingModule({ providers: [PositionEditor] }).inject(
    PositionEditor,
  );
  const reading = {
    grid: { rows: 2, cols: 3, left: 0, top: 0, right: 30, bottom: 20 },
    cells: viewOf(['111', '...'], 0).cells,
    groups: [0, 0, 0, 1, 1, 1],
    doubtful: [0, 1, 2],
  };
  editor.replace(draftOf(reading, { file: new Blob(), width: 30, height: 20 }));
  return editor;
}

describe('a position from a picture', () => {
  it('takes one correction for all cells that look alike, and one Undo', () => {
    const editor = editorWithPicture();
    editor.paint(1, 2);
    expect([editor.view(), editor.picture()!.doubtful]).toEqual([viewOf(['222', '...'], 0), []]);
    editor.undo();
    expect([editor.view(), editor.picture()!.doubtful]).toEqual([
      viewOf(['111', '...'], 0),
      [0, 1, 2],
    ]);
  });

  it('narrows a correction to its cell, which the next one then leaves alone', () => {
    const editor = editorWithPicture();
    editor.paint(1, 2);
    editor.narrowCorrection();
    expect([editor.view(), editor.picture()!.doubtful]).toEqual([
      viewOf(['121', '...'], 0),
      [0, 2],
    ]);
    editor.paint(0, 3);
    expect(editor.view()).toEqual(viewOf(['323', '...'], 0));
  });

  it('changes one cell at a time when asked to', () => {
    const editor = editorWithPicture();
    editor.paintAlike(false);
    editor.paint(4, 2);
    expect(editor.view()).toEqual(viewOf(['111', '.2.'], 0));
  });

  it('takes the same number again as a confirmation', () => {
    const editor = editorWithPicture();
    editor.paint(0, 1);
    expect(editor.picture()!.doubtful).toEqual([]);
  });

  it('keeps the picture for a new total, and not for a new size', () => {
    const editor = editorWithPicture();
    editor.resize({ mines: 1 });
    expect([editor.total(), !!editor.picture()]).toEqual([undefined, true]);
    editor.undo();
    editor.resize({ rows: 8, cols: 8 });
    expect([editor.total(), editor.view().mines, editor.picture()]).toEqual([
      'assumed',
      10,
      undefined,
    ]);
  });
});

describe('a total that nobody gave', () => {
  it.each([
    [9, 9, 10, 'assumed'],
    [8, 8, 10, 'assumed'],
    [16, 16, 40, 'assumed'],
    [16, 30, 99, 'assumed'],
    [30, 16, 99, 'assumed'],
    [14, 18, 0, 'unknown'],
  ])('on %i × %i is %i, %s', (rows, cols, mines, total) => {
    expect(withTotalFromSize(blankView({ rows, cols, mines: 1 }))).toMatchObject({
      view: { mines },
      total,
    });
  });

  it('stays unsure in a link', () => {
    const query = { rows: '2', cols: '2', mines: '0' };
    expect(readDraftLink({ ...query, total: 'unknown' })).toMatchObject({
      value: { total: 'unknown' },
    });
    expect(readDraftLink({ ...query, total: '7' })).toMatchObject({ error: { name: 'total' } });
  });
});
