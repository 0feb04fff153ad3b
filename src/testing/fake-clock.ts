import { Clock } from '../app/platform/clock';

/** A clock that moves only when a test sets it. It starts at local noon on 25 December 2026. */
export class FakeClock implements Clock {
  ms = 0;

  now(): number {
    return this.ms;
  }

  date(): Date {
    return new Date(new Date(2026, 11, 25, 12).getTime() + this.ms);
  }
}
