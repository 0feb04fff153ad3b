import { setTimeout as pause } from 'node:timers/promises';

/** The shortest of the app's waits for storage or a worker. */
const PATIENCE_MS = 100;
const STEP_MS = 20;

/** fake-indexeddb does all its work in immediates. */
const isBusy = (): boolean => process.getActiveResourcesInfo().includes('Immediate');

export async function untilIdle(): Promise<void> {
  while (isBusy()) await pause(1);
}

/**
 * Makes long timers count only the time in which the test has nothing else to do. On a busy
 * machine they would otherwise run out while storage is still answering.
 */
export function countOnlyIdleTime(): void {
  const [setTimeout, setInterval] = [
    window.setTimeout.bind(window),
    window.setInterval.bind(window),
  ];
  const clearTimeout = window.clearTimeout.bind(window);
  const clearInterval = window.clearInterval.bind(window);

  const every = (run: () => void, ms: number): number => {
    const steps = Math.ceil(ms / STEP_MS);
    let taken = 0;
    return setInterval(() => isBusy() || ++taken % steps || run(), ms / steps);
  };
  const once = (run: () => void, ms: number): number => {
    const id = every(() => {
      clearInterval(id);
      run();
    }, ms);
    return id;
  };

  Object.assign(window, {
    setTimeout: (run: () => void, ms = 0) => (ms < PATIENCE_MS ? setTimeout : once)(run, ms),
    setInterval: (run: () => void, ms = 0) => (ms < PATIENCE_MS ? setInterval : every)(run, ms),
    clearTimeout: (id: number) => {
      clearTimeout(id);
      clearInterval(id);
    },
  });
}
