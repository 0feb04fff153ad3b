export const seconds = (ms: number): string => (ms / 1000).toFixed(1);

/** The mean time of a click, which needs hundredths. */
export const secondsEach = ({ ms, clicks }: { ms: number; clicks: number }): string =>
  clicks ? (ms / clicks / 1000).toFixed(2) : '–';
