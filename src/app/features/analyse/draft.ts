import { CellCode } from '../../core/engine/cell';
import { Size } from '../../core/engine/grid';
import { LEVELS } from '../../core/engine/levels';
import type { PictureGrid } from '../../core/picture/pixels';
import type { Reading } from '../../core/picture/read-picture';
import type { UnsureTotal } from '../../core/solver/analysis/unsure-total';
import type { View } from '../../core/solver/view';
import type { PictureSize } from '../../workers/picture-file';

export interface Screenshot extends PictureSize {
  readonly file: Blob;
}

/** The picture that a position was read from. */
interface Picture extends Pick<Reading, 'groups' | 'doubtful'> {
  readonly screenshot: Screenshot;
  readonly grid: PictureGrid;
  /** The correction that was made last, if it changed other cells too. */
  readonly spread?: { readonly cell: number; readonly count: number };
}

/** A position, with what is still unsure about it. Undo brings back all of it. */
export interface Draft {
  readonly view: View;
  /** Absent once the player has given the total. While it is unknown, `view.mines` is 0. */
  readonly total?: UnsureTotal;
  readonly picture?: Picture;
}

/** Windows 3.1 and GNOME have an 8 × 8 Beginner, and phones stand Expert on its end. */
const STANDARD = [
  ...Object.values(LEVELS),
  { rows: 8, cols: 8, mines: 10 },
  { ...LEVELS.expert, rows: LEVELS.expert.cols, cols: LEVELS.expert.rows },
];

export const isSameSize = (a: Size, b: Size): boolean => a.rows === b.rows && a.cols === b.cols;

/** For a board whose mine total nobody has given. */
export function withTotalFromSize({ rows, cols, cells }: Omit<View, 'mines'>): Draft {
  const mines = STANDARD.find((spec) => isSameSize(spec, { rows, cols }))?.mines;
  return { view: { rows, cols, mines: mines ?? 0, cells }, total: mines ? 'assumed' : 'unknown' };
}

export function draftOf({ grid, cells, groups, doubtful }: Reading, screenshot: Screenshot): Draft {
  return {
    ...withTotalFromSize({ ...grid, cells }),
    picture: { screenshot, grid, groups, doubtful },
  };
}

/** Sets a cell, and with `alike` all that look the same in the picture. None is then in doubt. */
export function painted(draft: Draft, cell: number, code: CellCode, alike: boolean): Draft {
  const { view, picture } = draft;
  const isSet = (other: number): boolean =>
    other === cell || (alike && !!picture && picture.groups[other] === picture.groups[cell]);
  const cells = view.cells.map((old, other) => (isSet(other) ? code : old));
  const count = cells.filter((now, other) => now !== view.cells[other]).length;
  if (!count && !picture?.doubtful.includes(cell)) return draft;
  return {
    ...draft,
    view: count ? { ...view, cells } : view,
    picture: picture && {
      ...picture,
      // A cell that is set by itself leaves its group, or the group's next correction would undo it.
      groups: picture.groups.map((group, other) => (other === cell && !alike ? -1 - cell : group)),
      doubtful: picture.doubtful.filter((other) => !isSet(other)),
      spread: count > 1 ? { cell, count } : undefined,
    },
  };
}

/** For a step that is no correction: the one before it can no longer be narrowed. */
export function settled(draft: Draft): Draft {
  return { ...draft, picture: draft.picture && { ...draft.picture, spread: undefined } };
}
