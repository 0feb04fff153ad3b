import { Size } from '../engine/grid';

/** A decoded picture: red, green, blue and alpha for each pixel. Alpha is ignored. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
}

/** A rectangle of a picture, in pixels, which may be fractions. */
export interface Area {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Where a board is: its outer edges, and how many cells lie between them. */
export interface PictureGrid extends Area, Size {}

/** Where a pixel starts in `data`. Beyond the picture, it is the nearest one. */
export function offsetAt({ width, height }: Pixels, x: number, y: number): number {
  const across = x < 0 ? 0 : x >= width ? width - 1 : Math.floor(x);
  const down = y < 0 ? 0 : y >= height ? height - 1 : Math.floor(y);
  return 4 * (down * width + across);
}

/** How two pixels differ, in the channel that differs most, with its sign. */
export function stepBetween(data: Uint8ClampedArray, from: number, to: number): number {
  let step = data[to + 1] - data[from + 1];
  const red = data[to] - data[from];
  const blue = data[to + 2] - data[from + 2];
  if (Math.abs(red) > Math.abs(step)) step = red;
  return Math.abs(blue) > Math.abs(step) ? blue : step;
}

export const distance = (a: readonly number[], b: readonly number[]): number =>
  Math.max(...a.map((value, index) => Math.abs(value - b[index])));
