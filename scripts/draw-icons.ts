// Redraws the installed app's PNG icons from icon.svg: npx tsx scripts/draw-icons.ts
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
  await browser.close();
}

void drawIcons();
