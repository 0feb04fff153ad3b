import { Page } from '@playwright/test';
import { build } from 'esbuild';

declare global {
  /** `in-page.ts`, on a page that `addReader` has prepared. */
  const reader: typeof import('./in-page');
}

export async function addReader(page: Page): Promise<void> {
  const { outputFiles } = await build({
    entryPoints: ['e2e/pictures/in-page.ts'],
    bundle: true,
    globalName: 'reader',
    write: false,
  });
  await page.addScriptTag({ content: outputFiles[0].text });
}
