import AxeBuilder from '@axe-core/playwright';
import { Page, expect } from '@playwright/test';

/** Runs axe's default rules and those for WCAG 2.2, once nothing on the page is fading. */
export async function expectAccessible(page: Page): Promise<void> {
  await page.waitForFunction(() =>
    document.getAnimations().every(({ playState }) => playState !== 'running'),
  );
  const { violations } = await new AxeBuilder({ page })
    .options({ rules: { 'target-size': { enabled: true } } })
    .analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes
      .slice(0, 3)
      .map(({ target, failureSummary }) => `${id} ${target.join()}: ${failureSummary}`),
  );
  expect(found).toEqual([]);
}
