// A mark's shape, as how much of its outline faces each way in each part of it. That changes little
// with a font's size, width and weight.

export interface Shape {
  readonly outline: Float32Array;
  /** As a share of the cell. */
  readonly height: number;
}

const [COLS, ROWS, WAYS] = [4, 5, 8];
/** A narrow mark, such as a bare 1, is not stretched wider than this share of its height. */
const LEAST_WIDTH = 0.55;
const LEAST_HEIGHT = 0.2;

/** `ink` is a square of values from 0 to 1. Returns undefined for a mere speck. */
export function shapeOf(ink: Float32Array, side: number): Shape | undefined {
  let [left, top, right, bottom] = [side, side, -1, -1];
  for (let sample = 0; sample < ink.length; sample++) {
    if (ink[sample] < 0.5) continue;
    const [x, y] = [sample % side, Math.floor(sample / side)];
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  const height = bottom - top + 2;
  if (height < side * LEAST_HEIGHT + 1) return undefined;
  const width = Math.max(right - left + 2, height * LEAST_WIDTH);
  const outline = new Float32Array(COLS * ROWS * WAYS);
  for (let y = Math.max(1, top - 1); y <= Math.min(side - 2, bottom + 1); y++) {
    for (let x = Math.max(1, left - 1); x <= Math.min(side - 2, right + 1); x++) {
      const at = y * side + x;
      const [above, below] = [at - side, at + side];
      const dx =
        2 * (ink[at + 1] - ink[at - 1]) +
        ink[above + 1] -
        ink[above - 1] +
        ink[below + 1] -
        ink[below - 1];
      const dy =
        2 * (ink[below] - ink[above]) +
        ink[below - 1] -
        ink[above - 1] +
        ink[below + 1] -
        ink[above + 1];
      if (!dx && !dy) continue;
      const col = ((x - (left + right) / 2) / width + 0.5) * COLS - 0.5;
      const row = ((y - (top + bottom) / 2) / height + 0.5) * ROWS - 0.5;
      const way = (Math.atan2(dy, dx) / (2 * Math.PI) + 1) * WAYS;
      spread(outline, col, row, way, Math.sqrt(dx * dx + dy * dy));
    }
  }
  const total = outline.reduce((sum, value) => sum + value);
  return { outline: outline.map((value) => Math.sqrt(value / total)), height: height / side };
}

/** Shares an amount between the two nearest columns, rows and ways. */
function spread(
  outline: Float32Array,
  col: number,
  row: number,
  way: number,
  amount: number,
): void {
  for (let corner = 0; corner < 8; corner++) {
    const c = Math.floor(col) + (corner & 1);
    const r = Math.floor(row) + ((corner >> 1) & 1);
    const w = Math.floor(way) + (corner >> 2);
    const share = (1 - Math.abs(col - c)) * (1 - Math.abs(row - r)) * (1 - Math.abs(way - w));
    const part = Math.min(ROWS - 1, Math.max(0, r)) * COLS + Math.min(COLS - 1, Math.max(0, c));
    outline[part * WAYS + (w % WAYS)] += amount * share;
  }
}

/** From 0 for equal shapes to 1 for shapes with nothing in common. */
export function difference({ outline: a }: Shape, { outline: b }: Shape): number {
  let shared = 0;
  for (let at = 0; at < a.length; at++) shared += a[at] * b[at];
  return 1 - shared;
}
