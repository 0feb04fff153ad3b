import { TestBed } from '@angular/core/testing';
import { viewOf } from '../../../testing/views';
import { PositionEditor } from './position-editor';

const START = viewOf(['1..', '..2'], 3);

function editorAtStart() {
  const editor = TestBed.configureTestingModule({ providers: [PositionEditor] }).inject(
    PositionEditor,
  );
  editor.open({ view: START });
  return editor;
}

describe('PositionEditor', () => {
  it('undoes and redoes a drag as one step', () => {
    const [editor, drag] = [editorAtStart(), Symbol()];
    editor.paint(1, 3, drag);
    editor.paint(2, 3, drag);
    editor.undo();
    expect([editor.view(), editor.canUndo()]).toEqual([START, false]);
    editor.redo();
    expect(editor.view()).toEqual(viewOf(['133', '..2'], 3));
  });

  it('makes no step of an edit that changes nothing', () => {
    const editor = editorAtStart();
    editor.paint(0, 1);
    expect(editor.canUndo()).toBe(false);
  });

  it('drops what could be redone at the next edit', () => {
    const editor = editorAtStart();
    editor.clear();
    editor.undo();
    editor.paint(1, 0);
    expect(editor.canRedo()).toBe(false);
  });

  it('loses no cells or mines on the way to a size of two digits', () => {
    const [editor, typing] = [editorAtStart(), Symbol()];
    editor.resize({ cols: 1 }, typing);
    expect(editor.view()).toEqual(viewOf(['1', '.'], 2));
    editor.resize({ cols: 10 }, typing);
    expect(editor.view()).toEqual(viewOf(['1.........', '..2.......'], 3));
  });
});
