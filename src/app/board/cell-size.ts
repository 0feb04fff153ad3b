import { clamp } from 'es-toolkit/math/clamp';
import { Size } from '../core/engine/grid';

/** The frame around the grid, in pixels. */
export const FRAME = 8;

/** The smallest cell that is fitted for a finger. */
export const FINGER_CELL = 32;

const FITTED = {
  mouse: { min: 14, max: 52 },
  touch: { min: FINGER_CELL, max: 48 },
  // Nothing has to be hit, so cells may shrink until Expert fits across a phone.
  viewing: { min: 11, max: 48 },
};
/** WCAG's smallest target. */
export const COMFORTABLE = 24;
const LEAST_SHRUNK = 18;
const ZOOMED = { min: 12, max: 96 };

export interface Room {
  readonly width: number;
  readonly height: number;
  /** The part of the height that the page would like back, for what it shows below the board. */
  readonly spare: number;
}

/** The largest cell that shows the whole board, unless that would be too small to hit. */
export function fittedCellSize({ rows, cols }: Size, room: Room, use: keyof typeof FITTED): number {
  const { min, max } = FITTED[use];
  const fitIn = (height: number): number =>
    Math.min((room.width - 2 * FRAME) / cols, (height - 2 * FRAME) / rows);
  const fit = Math.max(fitIn(room.height - room.spare), Math.min(COMFORTABLE, fitIn(room.height)));
  return clamp(Math.floor(fit), min, max);
}

/** A board that was whole stays whole above a proof or a result, while it can still be read. */
export function shrunkCellSize(size: number, { rows }: Size, room: Room, height: number): number {
  const fit = Math.floor((height - 2 * FRAME) / rows);
  const wasWhole = rows * size + 2 * FRAME <= room.height;
  return wasWhole && fit >= LEAST_SHRUNK ? Math.min(size, fit) : size;
}

/** The largest cell that shows every column, if it can still be read. */
export function wholeWidthCellSize({ cols }: Size, room: Room): number {
  return Math.max(FITTED.viewing.min, Math.floor((room.width - 2 * FRAME) / cols));
}

export function zoomedCellSize(size: number, scale: number): number {
  return clamp(size * scale, ZOOMED.min, ZOOMED.max);
}

export interface DrawnCell {
  readonly cell: number;
  /** Which of the Classic skin's two sets of tiles fills it. */
  readonly tile?: 16 | 24;
}

/** The largest cell up to `size` that shows a tile at a whole number of the screen's pixels each. */
export function pixelArtCell(size: number, pixelRatio: number): DrawnCell {
  const most = size * pixelRatio;
  if (most < 16) return { cell: size };
  const [of16, of24] = [most - (most % 16), most - (most % 24)];
  // Layout rounds a fraction down, which would lose a pixel somewhere along a row.
  const cell = Math.ceil((Math.max(of16, of24) / pixelRatio) * 1000) / 1000;
  return { cell, tile: of24 > of16 ? 24 : 16 };
}
