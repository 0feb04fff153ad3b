const STEPS = [1, 2, 5, 10];
const GAPS = 3;

/** Round values, evenly spaced and lowest first, from at most `min` to at least `max`. */
export function ticksFor(min: number, max: number): number[] {
  // Values that are all alike still get a scale to stand on.
  const rough = Math.max(max - min, max / 10, 0.03) / GAPS;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * (STEPS.find((each) => each * power >= rough) ?? 10);
  const first = Math.floor(min / step);
  const length = Math.max(2, Math.ceil(max / step) - first + 1);
  return Array.from({ length }, (_, index) => Number(((first + index) * step).toPrecision(12)));
}
