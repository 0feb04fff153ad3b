import { TestBed } from '@angular/core/testing';
import { FakeWorkers } from '../../../../testing/fake-workers';
import { viewOf } from '../../../../testing/views';
import { PictureReader, START_PICTURE_WORKER } from '../../../workers/picture-reader';
import { PositionEditor } from '../position-editor';
import { PictureImport } from './picture-import';

const SIZE = { width: 20, height: 10 };
const grid = { rows: 1, cols: 2, left: 0, top: 0, right: 20, bottom: 10 };
const READ = {
  value: { ...SIZE, grid, cells: viewOf(['1.'], 0).cells, groups: [0, 1], doubtful: [] },
};

function setUp() {
  const workers = new FakeWorkers();
  workers.slow = true;
  TestBed.configureTestingModule({
    providers: [
      PositionEditor,
      PictureImport,
      PictureReader,
      { provide: START_PICTURE_WORKER, useValue: workers.start },
    ],
  });
  const answer = (result: unknown) => workers.started.at(-1)!.onmessage!({ data: { result } });
  return {
    workers,
    answer,
    editor: TestBed.inject(PositionEditor),
    pictures: TestBed.inject(PictureImport),
  };
}

describe('PictureImport', () => {
  it('leaves the position alone when a picture has no board', () => {
    const { answer, editor, pictures } = setUp();
    pictures.read(new Blob());
    answer({ error: { cause: 'no-board', ...SIZE } });
    expect([pictures.failure()?.error.cause, pictures.isReading(), editor.canUndo()]).toEqual([
      'no-board',
      false,
      false,
    ]);
  });

  it('refuses a large file without starting a worker', () => {
    const { workers, pictures } = setUp();
    pictures.read({ size: 30 * 2 ** 20 + 1 } as Blob);
    expect([pictures.failure()?.error.cause, workers.started]).toEqual(['file-too-large', []]);
  });

  it('reports a worker that fails, and reads the next picture', () => {
    const { workers, answer, editor, pictures } = setUp();
    pictures.read(new Blob());
    workers.started[0].onerror!({ message: 'Offline.' });
    expect(pictures.failure()?.error.cause).toBe('failed');
    pictures.read(new Blob());
    answer(READ);
    expect([pictures.failure(), editor.view()]).toEqual([undefined, viewOf(['1.'], 0)]);
  });

  it('drops a reading that was cancelled', () => {
    const { answer, editor, pictures } = setUp();
    pictures.read(new Blob());
    pictures.cancel();
    answer(READ);
    expect(editor.canUndo()).toBe(false);
  });

  it('keeps the total that was given for a new grid, and not for a new picture', () => {
    const [{ answer, editor, pictures }, file] = [setUp(), new Blob()];
    pictures.read(file);
    answer(READ);
    editor.resize({ mines: 1 });
    pictures.read(file, grid);
    answer(READ);
    expect([editor.total(), editor.view().mines]).toEqual([undefined, 1]);
    pictures.read(new Blob());
    answer(READ);
    expect(editor.total()).toBe('unknown');
  });
});
