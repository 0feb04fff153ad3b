import { expect } from '@playwright/test';
import { layoutFromHex, layoutToRows } from '../../src/app/core/engine/layout';
import type { SavedGame } from '../../src/app/core/records/schema';
import { GamePage } from './game-page';
import { storedRows } from './storage';

/**
 * Starts the game on the page and finds its mines in the autosave: a board from a link or a seed
 * would not place. Gives one string a row, with `*` for a mine.
 */
export async function startAndPeek(game: GamePage): Promise<string[]> {
  const earlier = (await storedRows(game.page, 'saves')).map(({ id }) => id);
  const newSave = async (): Promise<SavedGame | undefined> =>
    (await storedRows(game.page, 'saves')).find(({ id }) => !earlier.includes(id));
  await game.cell(5, 5).click();
  await expect.poll(newSave).toBeDefined();
  const saved = await newSave();
  const layout = saved && layoutFromHex(saved.rules, saved.layout ?? '');
  if (!layout) throw new Error('The game was saved without its mines.');
  return layoutToRows(saved.rules, layout);
}

/** Opens every safe cell that is still covered, with bare clicks, which are quickest. */
export async function clearBoard(game: GamePage, layout: readonly string[]): Promise<void> {
  await game.page.$$eval(
    '[role=gridcell]',
    async (cells, mines) => {
      for (const [index, cell] of cells.entries()) {
        if (mines[index] === '*' || cell.getAttribute('data-state') !== 'covered') continue;
        (cell as HTMLElement).click();
        await new Promise(requestAnimationFrame);
      }
    },
    layout.join(''),
  );
  await game.expectFace('cool');
}

export async function winRanked(game: GamePage): Promise<void> {
  await clearBoard(game, await startAndPeek(game));
}

export async function loseRanked(game: GamePage): Promise<void> {
  const mine = (await startAndPeek(game)).join('').indexOf('*');
  await game.page.getByRole('gridcell').nth(mine).click();
  await game.expectFace('sad');
}
