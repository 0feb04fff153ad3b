import { signal } from '@angular/core';
import { MatButtonToggleHarness } from '@angular/material/button-toggle/testing';
import { MatRadioButtonHarness } from '@angular/material/radio/testing';
import { eventually, render, startApp } from '../../../../testing/app';
import { chord, gameOf, mark, open } from '../../../../testing/boards';
import { clickButton, textsOf } from '../../../../testing/dialogs';
import { measureGame } from '../../../core/engine/statistics/figures';
import { FileOpener } from '../files/file-opener';
import { ReplayPlayer } from '../player/replay-player';
import { ReplaySource } from '../replay';

const GAME = gameOf(
  ['...', '.*.', '...'],
  open(0, 1),
  chord(0, 1), // Before its flag.
  mark(1, 1),
  chord(0, 1),
  chord(1, 0),
  open(2, 2),
);

async function begin() {
  const replay = signal({ game: GAME, path: [], statistics: measureGame(GAME, 0) });
  const { workers } = await startApp({
    providers: [
      { provide: ReplaySource, useValue: { replay } },
      { provide: FileOpener, useValue: {} },
    ],
  });
  Element.prototype.scrollIntoView = jest.fn();
  const { page } = await render(ReplayPlayer);
  const openView = async () =>
    (await page.getHarness(MatButtonToggleHarness.with({ text: 'Fewest clicks' }))).toggle();
  const show = async (label: RegExp) =>
    (await page.getHarness(MatRadioButtonHarness.with({ label }))).check();
  return { workers, page, openView, show };
}

const press = (key: string) =>
  document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
const shows = (id: string, text: string) =>
  eventually(() => expect(textsOf(`[data-testid=${id}]`).join()).toContain(text));
const count = (selector: string) => document.querySelectorAll(selector).length;

describe('the review’s fewest clicks', () => {
  it('are searched for only when asked, and stepped through', async () => {
    const { workers, openView, show } = await begin();
    expect(workers.started.map(({ request }) => request?.name)).not.toContain('fewestClicks');
    await openView();
    await shows('fewest-clicks', 'The fewest possible is 5 clicks.');
    await show(/shortest/);
    await shows('solution-step', 'Won in 5 clicks.');
    press('Home');
    press('ArrowRight');
    await shows('solution-step', 'Click 2 of 5. Flags row 2, column 2.');
    expect(count('[data-state=covered]')).toBe(8);
  });

  it('open at the next waste, with the best finish from there', async () => {
    const { show } = await begin();
    press('w');
    await shows('projected', '1 made + 4 to finish = 5');
    expect(count('app-clicks-drawing [data-mark=wasted-chord]')).toBe(1);
    expect(textsOf('app-rise-list li')).toEqual(['+1 to 6 at 1.0 s']);
    await show(/finish/);
    await shows('solution-step', 'Click 1 of 4.');
    press('w');
    await eventually(() => expect(count('app-solution-buttons')).toBe(0));
  });

  it('can be searched for again after the worker fails', async () => {
    const { workers, page, openView } = await begin();
    workers.slow = true;
    await openView();
    workers.started
      .findLast(({ request }) => request?.name === 'wastedClicks')
      ?.onerror?.({ message: 'offline' });
    workers.slow = false;
    await clickButton(page, 'Try again');
    await shows('fewest-clicks', '5 clicks');
  });
});
