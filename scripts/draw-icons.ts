// Redraws the installed app's PNG icons, and the picture of a shared link:
// npx tsx scripts/draw-icons.ts
import { chromium } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { launchOptions } from './chromium';

const FOLDER = 'public/icons';

async function drawIcons(): Promise<void> {
  const rounded = readFileSync(`${FOLDER}/icon.svg`, 'utf8');
  // The system cuts a maskable icon to its own shape, so it must fill the square.
  const square = rounded.replace(/ rx="\d+"/, '');
  const browser = await chromium.launch(launchOptions());
  for (const [name, svg] of Object.entries({ icon: rounded, 'icon-maskable': square })) {
    for (const size of [192, 512]) {
      const page = await browser.newPage({ viewport: { width: size, height: size } });
      await page.setContent(`<body style="margin: 0; display: grid">${svg}</body>`);
      await page.screenshot({ path: `${FOLDER}/${name}-${size}.png`, omitBackground: true });
    }
  }
  const page = await browser.newPage({ viewport: { width: 1200, height: 630 } });
  const preview = readFileSync('scripts/preview.svg', 'utf8');
  await page.setContent(`<body style="margin: 0; display: grid">${preview}</body>`);
  // Outside the icons' folder, which the service worker fetches whole.
  await page.screenshot({ path: 'public/preview.png' });
  await browser.close();
}

void drawIcons();
