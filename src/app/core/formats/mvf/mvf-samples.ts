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
