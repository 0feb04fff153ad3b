import { Browser, BrowserContext } from '@playwright/test';
import { median } from 'es-toolkit';
import { SINGLE_CLICKS, msPerClick } from './clicks';
import { fillHistory } from './fill-history';
import { loadExpert } from './load';
import { Figure } from './measure';
import { inNewProfile } from './pages';

const ROUNDS = 7;
/** Two runs of the same thing differ by about this much. */
const NOISE = 1.2;

/** Whether a long history slows the game itself. */
export function veteranFigures(browser: Browser, url: string): Promise<Figure[]> {
  const costs: Record<string, (context: BrowserContext) => Promise<number>> = {
    'Start-up': async (context) => (await loadExpert(context, url)).ms,
    'A click': (context) => msPerClick(context, url, SINGLE_CLICKS),
  };
  return inNewProfile(browser, (veteran) =>
    inNewProfile(browser, async (newcomer) => {
      const figures: Figure[] = [];
      for (const [added, total] of [
        [10_000, '10,000'],
        [90_000, '100,000'],
      ] as const) {
        await fillHistory(veteran, url, added);
        for (const [name, cost] of Object.entries(costs)) {
          const samples = { full: [] as number[], empty: [] as number[] };
          for (let round = 0; round < ROUNDS; round++) {
            samples.full.push(await cost(veteran));
            samples.empty.push(await cost(newcomer));
          }
          const [full, empty] = [median(samples.full), median(samples.empty)];
          figures.push({
            name: `${name} with ${total} games stored`,
            measured: `${full.toFixed(1)} ms`,
            baseline: `${empty.toFixed(1)} ms with none`,
            target: `unchanged (within ${NOISE}×)`,
            met: full <= NOISE * empty,
          });
        }
      }
      return figures;
    }),
  );
}
