import { colOf, rowOf } from '../engine/grid';
import { PictureGrid, Pixels, offsetAt } from './pixels';

/** Every cell is scaled to this many samples a side. */
export const SIDE = 28;

/** A cell's red, green and blue, sample by sample. */
export function patchOf(pixels: Pixels, grid: PictureGrid, cell: number): Float32Array {
  const [width, height] = [
    (grid.right - grid.left) / grid.cols,
    (grid.bottom - grid.top) / grid.rows,
  ];
  const [left, top] = [
    grid.left + width * colOf(grid, cell),
    grid.top + height * rowOf(grid, cell),
  ];
  const { data } = pixels;
  const patch = new Float32Array(3 * SIDE * SIDE);
  // A large cell gives each sample several pixels.
  const fine = Math.min(3, Math.ceil(width / SIDE / 1.5));
  for (let down = 0; down < SIDE * fine; down++) {
    const y = top + (height * (down + 0.5)) / (SIDE * fine) - 0.5;
    const low = y - Math.floor(y);
    for (let across = 0; across < SIDE * fine; across++) {
      const x = left + (width * (across + 0.5)) / (SIDE * fine) - 0.5;
      const late = x - Math.floor(x);
      const [a, b] = [offsetAt(pixels, x, y), offsetAt(pixels, x + 1, y)];
      const [c, d] = [offsetAt(pixels, x, y + 1), offsetAt(pixels, x + 1, y + 1)];
      const sample = 3 * (Math.floor(down / fine) * SIDE + Math.floor(across / fine));
      for (let channel = 0; channel < 3; channel++) {
        const upper = data[a + channel] + (data[b + channel] - data[a + channel]) * late;
        const lower = data[c + channel] + (data[d + channel] - data[c + channel]) * late;
        patch[sample + channel] += (upper + (lower - upper) * low) / (fine * fine);
      }
    }
  }
  return patch;
}
