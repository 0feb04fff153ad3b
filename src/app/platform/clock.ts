import { Injectable } from '@angular/core';

@Injectable({ providedIn: 'root' })
export class Clock {
  /** Milliseconds on the same steady scale as an event's `timeStamp`. */
  now(): number {
    return performance.now();
  }

  /** The calendar's time, for dates only: the user can change it. */
  date(): Date {
    return new Date();
  }
}

/** The day in the player's own time zone, as YYYY-MM-DD. */
export function localDay(date: Date): string {
  const local = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 10);
}
