// Dates in replay files, as milliseconds since 1970. One that makes no sense is left out.

/** Zeros and garbage fall outside these years. */
const YEARS = { from: Date.UTC(1990, 0), to: Date.UTC(2100, 0) };

const DAY_FIRST = /^(\d\d?)\.(\d\d?)\.(\d{4})(?:[. ](\d\d?):(\d\d?):(\d\d?))?/;
const YEAR_FIRST = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[T. ](\d\d?):(\d\d?):(\d\d?))?/;
const ZONED = /^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:\d\d)$/;
/** Unix time in seconds, milliseconds or microseconds. */
const UNIX = /^(\d{9,10})(\d{3})?(?:\d{3})?$/;

export function likelyDate(ms: number): number | undefined {
  return ms >= YEARS.from && ms < YEARS.to ? Math.floor(ms) : undefined;
}

/** Year, month, day, hour, minute and second on the player's clock, taken to be this device's. */
export function localDate(parts: readonly number[]): number | undefined {
  const [year, month, day, hour, minute, second] = parts;
  const date = new Date(year, month - 1, day, hour, minute, second);
  const isReal = date.getMonth() === month - 1 && date.getDate() === day;
  return isReal ? likelyDate(date.getTime()) : undefined;
}

/** Reads Arbiter's `17.4.2018.19:45:57`, an ISO date, or Unix time. */
export function dateInText(text: string): number | undefined {
  if (ZONED.test(text)) return likelyDate(Date.parse(text));
  const unix = UNIX.exec(text);
  if (unix) return likelyDate(Number(unix[1]) * 1000 + Number(unix[2] ?? 0));
  const numbersIn = (pattern: RegExp): number[] =>
    (pattern.exec(text) ?? []).slice(1).map((digits) => Number(digits ?? 0));
  const [day, month, year, ...time] = numbersIn(DAY_FIRST);
  return localDate(year ? [year, month, day, ...time] : numbersIn(YEAR_FIRST));
}
