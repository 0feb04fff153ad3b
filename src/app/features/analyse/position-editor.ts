import { patchState, signalStore, withComputed, withMethods, withState } from '@ngrx/signals';
import { COVERED, CellCode } from '../../core/engine/cell';
import { cellCount } from '../../core/engine/grid';
import { BoardSpec, LEVELS } from '../../core/engine/levels';
import type { View } from '../../core/solver/view';

/** The largest board is 10 kB, so this many steps hold at most 2 MB. */
const UNDO_DEPTH = 200;

export function blankView({ rows, cols, mines }: BoardSpec): View {
  return { rows, cols, mines, cells: new Uint8Array(rows * cols).fill(COVERED) };
}

export function isSameView(a: View, b: View): boolean {
  return (
    a.rows === b.rows &&
    a.cols === b.cols &&
    a.mines === b.mines &&
    a.cells.every((code, cell) => code === b.cells[cell])
  );
}

/** Keeps the cells at the top left, and no more mines than there are cells. */
function resized(view: View, spec: BoardSpec): View {
  const next = blankView({ ...spec, mines: Math.min(spec.mines, cellCount(spec)) });
  const width = Math.min(view.cols, spec.cols);
  for (let row = 0; row < Math.min(view.rows, spec.rows); row++) {
    next.cells.set(view.cells.subarray(row * view.cols, row * view.cols + width), row * spec.cols);
  }
  return next;
}

interface EditorState {
  /** The position that the link gave. */
  readonly opened: View;
  readonly _view: View;
  readonly _past: readonly View[];
  readonly _future: readonly View[];
  /** The gesture that made the last step, such as one drag. Its further edits join that step. */
  readonly _gesture: symbol | undefined;
}

/** The position on the analysis board, and the steps that Undo and Redo go through. */
export const PositionEditor = signalStore(
  withState<EditorState>(() => ({
    opened: blankView(LEVELS.beginner),
    _view: blankView(LEVELS.beginner),
    _past: [],
    _future: [],
    _gesture: undefined,
  })),
  withComputed(({ _view, _past, _future }) => ({
    view: () => _view(),
    canUndo: () => _past().length > 0,
    canRedo: () => _future().length > 0,
  })),
  withMethods((store) => {
    const show = (view: View, _past: readonly View[], _future: readonly View[]): void =>
      patchState(store, { _view: view, _past, _future, _gesture: undefined });
    const joins = (gesture?: symbol): boolean => !!gesture && gesture === store._gesture();

    function replace(view: View, gesture?: symbol): void {
      if (isSameView(view, store.view())) return;
      const past = joins(gesture) ? store._past() : [...store._past(), store.view()];
      show(view, past.slice(-UNDO_DEPTH), []);
      patchState(store, { _gesture: gesture });
    }

    return {
      /** Begins afresh, with nothing to undo. */
      open(view: View): void {
        show(view, [], []);
        patchState(store, { opened: view });
      },
      replace,
      paint(cell: number, code: CellCode, gesture?: symbol): void {
        const cells = store.view().cells.slice();
        cells[cell] = code;
        replace({ ...store.view(), cells }, gesture);
      },
      /** Within a gesture it cuts from the board as it was, so typing 16 doesn't lose all but 1 row. */
      resize(change: Partial<BoardSpec>, gesture?: symbol): void {
        const before = (joins(gesture) && store._past().at(-1)) || store.view();
        replace(resized(before, { ...before, ...change }), gesture);
      },
      clear: () => replace(blankView(store.view())),
      undo(): void {
        const view = store._past().at(-1);
        if (view) show(view, store._past().slice(0, -1), [store.view(), ...store._future()]);
      },
      redo(): void {
        const view = store._future().at(0);
        if (view) show(view, [...store._past(), store.view()], store._future().slice(1));
      },
    };
  }),
);

export type PositionEditor = InstanceType<typeof PositionEditor>;
