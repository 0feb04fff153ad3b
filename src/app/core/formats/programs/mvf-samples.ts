import { MouseLogEvent } from '../mouse-log';

/** Minesweeper Clone stores the mouse's state from time to time, not its events. */
export interface Sample {
  readonly ms: number;
  readonly x: number;
  readonly y: number;
  readonly left: number;
  readonly right: number;
  readonly middle: number;
}

const BUTTONS = [
  ['left', 'lc', 'lr'],
  ['right', 'rc', 'rr'],
  ['middle', 'mc', 'mr'],
] as const;

/** What changed from each sample to the next: the move, then presses, then releases. */
export function eventsOfSamples(samples: readonly Sample[]): MouseLogEvent[] {
  const events: MouseLogEvent[] = [];
  let before: Sample | undefined;
  for (const sample of samples) {
    const { ms, x, y } = sample;
    if (x !== before?.x || y !== before.y) events.push({ code: 'mv', ms, x, y });
    for (const [button, code] of BUTTONS) {
      if (sample[button] && !before?.[button]) events.push({ code, ms, x, y });
    }
    for (const [button, , code] of BUTTONS) {
      if (!sample[button] && before?.[button]) events.push({ code, ms, x, y });
    }
    before = sample;
  }
  return events;
}

/** Where each bit of a sample is stored: the places of digits drawn from the key, sorted by digit. */
export function bitOrder(key: number, sampleSize: number): number[] {
  const { abs, cos, round, sin, sqrt } = Math;
  const [a, b] = [sqrt(key), sqrt(key + 1000)];
  const [c, d] = [sqrt(a + 1000), sqrt(b + 1000)];
  const digits = [cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d)]
    .slice(0, sampleSize)
    .map((value) =>
      String(round(abs(value) * 1e8))
        .padStart(8, '0')
        .slice(0, 8),
    )
    .join('');
  return Array.from(digits, (_, place) => place).sort((p, q) => +digits[p] - +digits[q]);
}
