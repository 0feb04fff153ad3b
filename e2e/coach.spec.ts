import { range } from 'es-toolkit';
import { BOARD_F, chord, gameOf, open } from '../src/testing/boards';
import { FROZEN_V1 } from '../src/testing/frozen-v1';
import { expectAccessible } from './support/axe';
import { HistoryPage } from './support/history-page';
import { expect, test } from './support/test';

/** Game `n` has `n` chords that open nothing, of a second each. */
const logs = range(5).map((n) => ({
  ...gameOf(BOARD_F, open(2, 2), ...range(n).map(() => chord(2, 2)), open(4, 1)),
  id: `game${n}`,
  path: [],
}));
const summaries = logs.map(({ id }) => ({ ...FROZEN_V1.summaries[0], id }));

test('a finding leads to its moment in a replay, and to practice', async ({ page }) => {
  await new HistoryPage(page).openWith({ summaries, logs });
  await page.getByRole('link', { name: 'Coach' }).click();
  await expect(page.getByTestId('finding')).toContainText('open nothing cost you 2.0 s a game');
  await expectAccessible(page);

  await page.getByRole('link', { name: '1.0 s at step 2' }).last().click();
  await expect(page.getByText('Step 2 of 5')).toBeVisible();
  const emptyChords = page.locator('app-game-budget tr', { hasText: 'Empty chords' });
  await expect(emptyChords.locator('td')).toHaveText(['3.0', '75%', '1.00']);

  await page.goBack();
  await page.getByRole('link', { name: 'Play against par' }).first().click();
  await page.getByRole('gridcell').nth(40).click();
  await expect(page.getByTestId('par')).toHaveText(/\d/);
  await expectAccessible(page);
});
