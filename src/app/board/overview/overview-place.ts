import { clamp } from 'es-toolkit';
import { Size, cellCount } from '../../core/engine/grid';
import { LEVELS } from '../../core/engine/levels';

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A board and the window that it scrolls in, in pixels from one origin. */
export interface Scrolled {
  readonly board: Box;
  readonly window: Box;
  /** Whether it is scrolled as far right and down as it goes. */
  readonly isAtEnd: boolean;
}

/** The shortest side is WCAG's smallest target. */
const SIDE = { min: 24, max: 112 };
/** The overview's longest side, as a share of the window's. */
const SHARE_OF_WINDOW = 1 / 6;
const MARGIN = 4;

const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** The part of the board that is in view, in shares of the whole. */
export function partInView({ board, window }: Scrolled): Box {
  const across = (x: number): number => clamp((x - board.x) / board.width, 0, 1);
  const down = (y: number): number => clamp((y - board.y) / board.height, 0, 1);
  const [x, y] = [across(window.x), down(window.y)];
  const [right, bottom] = [across(window.x + window.width), down(window.y + window.height)];
  return { x, y, width: right - x, height: bottom - y };
}

/** Nobody gets lost on a level that scrolls, unless it is zoomed far in. */
export function needsOverview(size: Size, { board, window }: Scrolled): boolean {
  const share = Math.min(1, window.width / board.width) * Math.min(1, window.height / board.height);
  return share < (cellCount(size) > cellCount(LEVELS.expert) ? 2 / 3 : 1 / 7);
}

/** Where a cell is, from how many cells across and down the screen it is. */
export function cellBox(
  onScreen: Size,
  { board }: Scrolled,
  [across, down]: [number, number],
): Box {
  const [width, height] = [board.width / onScreen.cols, board.height / onScreen.rows];
  return { x: board.x + across * width, y: board.y + down * height, width, height };
}

/**
 * In the window's last corner. It takes another to keep clear of `wanted`, or where the cells
 * beneath it can be scrolled no further.
 */
export function placeOverview({ board, window, isAtEnd }: Scrolled, wanted: readonly Box[]): Box {
  const longest = Math.min(SIDE.max, Math.max(window.width, window.height) * SHARE_OF_WINDOW);
  const scale = longest / Math.max(board.width, board.height);
  const [width, height] = [board.width, board.height].map((side) =>
    Math.max(SIDE.min, Math.round(side * scale)),
  );
  const [left, right] = [window.x + MARGIN, window.x + window.width - width - MARGIN];
  const [top, bottom] = [window.y + MARGIN, window.y + window.height - height - MARGIN];
  const at = (x: number, y: number): Box => ({ x, y, width, height });
  const home = at(right, bottom);
  const others = [
    ...(board.height > window.height ? [at(right, top)] : []),
    ...(board.width > window.width ? [at(left, bottom)] : []),
  ];
  const corners = isAtEnd && overlap(home, board) ? others : [home, ...others];
  const isClear = (corner: Box): boolean => !wanted.some((box) => overlap(corner, box));
  return corners.find(isClear) ?? corners.at(0) ?? home;
}
