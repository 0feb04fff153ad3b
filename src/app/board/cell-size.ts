import { clamp } from 'es-toolkit';
import { Size } from '../core/engine/grid';

/** The frame around the grid, in pixels. */
export const FRAME = 8;

const FITTED = {
  mouse: { min: 14, max: 52 },
  touch: { min: 32, max: 48 },
  // Nothing has to be hit, so cells may shrink until Expert fits across a phone.
  viewing: { min: 11, max: 48 },
};
/** WCAG's smallest target. */
export const COMFORTABLE = 24;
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

export function zoomedCellSize(size: number, scale: number): number {
  return clamp(size * scale, ZOOMED.min, ZOOMED.max);
}
