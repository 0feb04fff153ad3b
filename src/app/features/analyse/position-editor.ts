import { patchState, signalStore, withComputed, withMethods, withState } from '@ngrx/signals';
import { COVERED, CellCode } from '../../core/engine/cell';
import { cellCount } from '../../core/engine/grid';
import { BoardSpec, LEVELS } from '../../core/engine/levels';
import type { View } from '../../core/solver/view';
import { Draft, isSameSize, painted, settled, withTotalFromSize } from './draft';

/** The largest board is 10 kB, so this many steps hold at most 2 MB. */
const UNDO_DEPTH = 200;

export function blankView({ rows, cols, mines }: BoardSpec): View {
  return { rows, cols, mines, cells: new Uint8Array(rows * cols).fill(COVERED) };
}

function isSameView(a: View, b: View): boolean {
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

export const isSameDraft = (a: Draft, b: Draft): boolean =>
  isSameView(a.view, b.view) && a.total === b.total && a.picture === b.picture;

interface EditorState {
  /** The position that the link gave. */
  readonly opened: View;
  /** Whether setting a cell of a picture sets those that look the same. */
  readonly paintsAlike: boolean;
  readonly _draft: Draft;
  readonly _past: readonly Draft[];
  readonly _future: readonly Draft[];
  /** The gesture that made the last step, such as one drag. Its further edits join that step. */
  readonly _gesture: symbol | undefined;
}

/** The position on the analysis board, and the steps that Undo and Redo go through. */
export const PositionEditor = signalStore(
  withState<EditorState>(() => ({
    opened: blankView(LEVELS.beginner),
    paintsAlike: true,
    _draft: { view: blankView(LEVELS.beginner) },
    _past: [],
    _future: [],
    _gesture: undefined,
  })),
  withComputed(({ _draft, _past, _future }) => ({
    draft: () => _draft(),
    view: () => _draft().view,
    total: () => _draft().total,
    picture: () => _draft().picture,
    canUndo: () => _past().length > 0,
    canRedo: () => _future().length > 0,
  })),
  withMethods((store) => {
    const show = (_draft: Draft, _past: readonly Draft[], _future: readonly Draft[]): void =>
      patchState(store, { _draft, _past, _future, _gesture: undefined });
    const joins = (gesture?: symbol): boolean => !!gesture && gesture === store._gesture();

    function replace(draft: Draft, gesture?: symbol): void {
      if (isSameDraft(draft, store.draft())) return;
      const past = joins(gesture) ? store._past() : [...store._past(), store.draft()];
      show(draft, past.slice(-UNDO_DEPTH), []);
      patchState(store, { _gesture: gesture });
    }

    return {
      /** Begins afresh, with nothing to undo. */
      open(draft: Draft): void {
        show(draft, [], []);
        patchState(store, { opened: draft.view });
      },
      replace,
      paint(cell: number, code: CellCode, gesture?: symbol): void {
        replace(painted(store.draft(), cell, code, store.paintsAlike()), gesture);
      },
      paintAlike: (paintsAlike: boolean) => patchState(store, { paintsAlike }),
      /** Takes the last correction back from every cell but the one that was pressed. */
      narrowCorrection(): void {
        const [cell, before] = [store.picture()?.spread?.cell, store._past().at(-1)];
        if (cell === undefined || !before?.picture) return;
        replace(painted(before, cell, store.view().cells[cell], false));
      },
      acceptDoubtful(): void {
        const picture = store.picture();
        if (picture) replace(settled({ ...store.draft(), picture: { ...picture, doubtful: [] } }));
      },
      closePicture: () => replace({ ...store.draft(), picture: undefined }),
      /** Within a gesture it cuts from the board as it was, so typing 16 doesn't lose all but 1 row. */
      resize(change: Partial<BoardSpec>, gesture?: symbol): void {
        const before = (joins(gesture) && store._past().at(-1)) || store.draft();
        const view = resized(before.view, { ...before.view, ...change });
        const total = 'mines' in change ? undefined : before.total;
        const onNewSize = total ? withTotalFromSize(view) : { view };
        const next = isSameSize(view, before.view) ? { ...before, view, total } : onNewSize;
        replace(isSameDraft(next, before) ? before : settled(next), gesture);
      },
      clear: () => replace({ view: blankView(store.view()), total: store.total() }),
      undo(): void {
        const draft = store._past().at(-1);
        if (draft) show(draft, store._past().slice(0, -1), [store.draft(), ...store._future()]);
      },
      redo(): void {
        const draft = store._future().at(0);
        if (draft) show(draft, [...store._past(), store.draft()], store._future().slice(1));
      },
    };
  }),
);

export type PositionEditor = InstanceType<typeof PositionEditor>;
