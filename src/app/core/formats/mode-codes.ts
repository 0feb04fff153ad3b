import { Mode } from '../engine/levels';

/** Each mode's number in a challenge link. Sent links hold these, so they never change. */
export const MODE_CODES: Readonly<Record<Mode, number>> = {
  classic: 0,
  opening: 1,
  'no-guess': 2,
  fair: 3,
  strict: 4,
};
