import { Area, Pixels, stepBetween } from './pixels';

/** A faint line counts nearly as much as a strong one: some skins have only faint ones. */
const FULL_STEP = 14;
const NOISE = 2;

/**
 * The edges that cross one axis of a picture. Both axes have the same shape, so that each step of
 * the search is written once: `along` runs with the axis, and `across` the other way.
 */
export class Edges {
  readonly length: number;
  readonly breadth: number;
  /** How far apart neighbours lie, in pixels of the picture's data. */
  private readonly alongStride: number;
  private readonly acrossStride: number;
  private readonly strengths: Uint8Array;

  constructor(
    readonly pixels: Pixels,
    readonly axis: 'x' | 'y',
  ) {
    const { width, height, data } = pixels;
    [this.length, this.breadth] = axis === 'x' ? [width, height] : [height, width];
    [this.alongStride, this.acrossStride] = axis === 'x' ? [1, width] : [width, 1];
    const [back, strengths] = [this.alongStride, new Uint8Array(width * height)];
    for (let at = back; at < strengths.length; at++) {
      const step = Math.abs(stepBetween(data, 4 * (at - back), 4 * at));
      if (step > NOISE) strengths[at] = step < FULL_STEP ? step : FULL_STEP;
    }
    // A row's first pixel follows the last of the row above.
    if (axis === 'x') for (let at = 0; at < strengths.length; at += width) strengths[at] = 0;
    this.strengths = strengths;
  }

  /** The edge just before this pixel. */
  at(along: number, across: number): number {
    return this.strengths[along * this.alongStride + across * this.acrossStride];
  }

  /** The whole pixels of an area: from and to along the axis, then across it. */
  spansOf({ left, top, right, bottom }: Area): [number, number, number, number] {
    const spans = this.axis === 'x' ? [left, right, top, bottom] : [top, bottom, left, right];
    const [from, to, near, far] = spans.map((end, index) =>
      Math.max(0, Math.min(index < 2 ? this.length : this.breadth, Math.round(end))),
    );
    return [from, to, near, far];
  }

  /** The mean edge at each place along an area, less the mean of them all. */
  profile(area: Area, lines = 64): Float32Array {
    const [from, to, near, far] = this.spansOf(area);
    const profile = new Float32Array(to - from);
    const step = Math.max(1, (far - near) / lines);
    let [count, total] = [0, 0];
    for (let across = near; across < far; across += step, count++) {
      const line = Math.floor(across);
      for (let along = from; along < to; along++) profile[along - from] += this.at(along, line);
    }
    for (const sum of profile) total += sum;
    return profile.map((sum) => (sum - total / profile.length) / Math.max(1, count));
  }
}

export type BothEdges = readonly [x: Edges, y: Edges];
