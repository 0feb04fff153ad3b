import { Size } from '../core/engine/grid';

/** The frame around the grid, in pixels. */
export const FRAME = 8;

const FITTED = { mouse: { min: 14, max: 40 }, touch: { min: 32, max: 48 } };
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
export function fittedCellSize({ rows, cols }: Size, room: Room, touch: boolean): number {
  const { min, max } = touch ? FITTED.touch : FITTED.mouse;
  const fitIn = (height: number): number =>
    Math.min((room.width - 2 * FRAME) / cols, (height - 2 * FRAME) / rows);
  const fit = Math.max(fitIn(room.height - room.spare), Math.min(COMFORTABLE, fitIn(room.height)));
  return Math.max(min, Math.min(max, Math.floor(fit)));
}

export function zoomedCellSize(size: number, scale: number): number {
  return Math.max(ZOOMED.min, Math.min(ZOOMED.max, size * scale));
}
