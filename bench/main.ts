// Measures every figure in docs/performance.md. Name groups to run only those: npm run bench -- clicks load
import { chromium } from '@playwright/test';
import { cpus } from 'node:os';
import { launchOptions } from '../scripts/chromium';
import { serveSite } from '../src/cli/site-server';
import { addingFigures } from './adding';
import { clickFigures } from './clicks';
import { earFigures } from './ear';
import { enduranceFigures } from './endurance';
import { fewestClicksFigures } from './fewest-clicks';
import { firstRowsFigures } from './first-rows';
import { historyFigures } from './history';
import { largeBoardFigures } from './large-board';
import { loadFigures } from './load';
import { Figure } from './measure';
import { CLASSIC_SKIN, SPEED_PANEL, fairMode, optionFigures } from './options';
import { reviewFigures } from './review';
import { savingFigures } from './saving';
import { seekFigures } from './seek';
import { relayFigures, solverFigures } from './solver';
import { upgradeFigures } from './upgrade';
import { veteranFigures } from './veteran';
import { pictureFigures } from './picture';

const printRow = (...cells: string[]): void => console.log(`| ${cells.join(' | ')} |`);

async function main(names: readonly string[]): Promise<void> {
  const site = await serveSite('dist/minesweeper/browser', 0);
  const bare = await serveSite('bench/bare-page', 0);
  const browser = await chromium.launch(launchOptions());
  const groups: Record<string, () => Promise<Figure[]>> = {
    clicks: () => clickFigures(browser, site.url, bare.url),
    panel: () => optionFigures(browser, site.url, SPEED_PANEL),
    skin: () => optionFigures(browser, site.url, CLASSIC_SKIN),
    fair: () => optionFigures(browser, site.url, fairMode()),
    relay: () => relayFigures(),
    large: () => largeBoardFigures(browser, site.url),
    load: () => loadFigures(browser, site.url, bare.url),
    endurance: () => enduranceFigures(browser, site.url),
    ear: () => earFigures(browser, site.url),
    solver: () => solverFigures(),
    review: () => reviewFigures(),
    fewest: () => fewestClicksFigures(),
    picture: () => pictureFigures(browser),
    seek: () => seekFigures(browser, site.url, bare.url),
    history: () => historyFigures(browser, site.url),
    rows: () => firstRowsFigures(browser, site.url),
    adding: () => addingFigures(browser, site.url),
    saving: () => savingFigures(browser, site.url),
    upgrade: () => upgradeFigures(browser, site.url),
    veteran: () => veteranFigures(browser, site.url),
  };
  try {
    const known = Object.keys(groups);
    const unknown = names.find((name) => !known.includes(name));
    if (unknown) throw new Error(`There is no group "${unknown}". Use: ${known.join(', ')}.`);
    console.log(
      `${cpus().length} × ${cpus()[0].model}, Node ${process.version}, Chromium ${browser.version()}\n`,
    );
    printRow('Work', 'Measured', 'Baseline', 'Target', 'Result');
    printRow('-', '-', '-', '-', '-');
    for (const group of names.length ? names : known) {
      for (const { name, measured, baseline = '', target, met } of await groups[group]()) {
        printRow(name, measured, baseline, target, met ? 'met' : 'MISSED');
        if (!met) process.exitCode = 1;
      }
    }
  } finally {
    await browser.close();
    site.close();
    bare.close();
  }
}

main(process.argv.slice(2)).catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
