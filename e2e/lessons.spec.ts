import { readFile } from 'node:fs/promises';
import { boardLink } from '../cypress/journeys/boards';
import { LESSON_IDS } from '../src/app/features/learn/lessons/lesson-list';
import { expectAccessible } from './support/axe';
import { Fingers, phone } from './support/devices';
import { pressTwice } from './support/double-press';
import { HistoryPage } from './support/history-page';
import { LessonPage, Place, placeIn } from './support/lesson-page';
import { Listener } from './support/listener';
import { expect, test } from './support/test';

test('@sweep every lesson is finished from what the page says', async ({ game, page }) => {
  test.setTimeout(240_000);
  const lesson = new LessonPage(game);
  await game.open('/learn/one-clue');
  for (const [index, id] of LESSON_IDS.entries()) {
    await expect(page).toHaveURL(`/learn/${id}`);
    await expect(lesson.drill).toBeHidden();
    await lesson.finish();
    const isLast = index === LESSON_IDS.length - 1;
    await page.getByRole('link', { name: isLast ? 'All lessons' : 'Next lesson' }).click();
  }
  await expect(page.getByText('9 of 9 done')).toBeVisible();
  await page.goto('/history');
  await expect(page.getByText(/No games/i)).toBeVisible();
});

test('the first lesson is finished by keys and speech alone @sweep', async ({ game, page }) => {
  const listener = await Listener.on(page);
  await game.open('/learn/one-clue');
  await expect(game.spoken).toContainText('Open the marked cell.');
  while (!(await listener.focusName()).startsWith('covered')) await listener.walk('Tab');

  const goTo = async ([row, col]: Place): Promise<void> => {
    const [fromRow, fromCol] = placeIn(await listener.focusName());
    const steps = (by: number, back: string, on: string): string[] =>
      Array<string>(Math.abs(by)).fill(by < 0 ? back : on);
    await listener.walk(
      ...steps(row - fromRow, 'ArrowUp', 'ArrowDown'),
      ...steps(col - fromCol, 'ArrowLeft', 'ArrowRight'),
    );
  };
  /** Reads around the number that the lesson names, and returns its covered cells. */
  const coveredAround = async ([row, col]: Place): Promise<Place[]> => {
    await goTo([row, col]);
    const [, directions] = /covered: ([^.]+)/.exec(await listener.press('a')) ?? [];
    const along = (way: string, back: string, on: string): number =>
      Number(way.includes(on)) - Number(way.includes(back));
    return directions
      .split(', ')
      .map((way) => [row + along(way, 'up', 'down'), col + along(way, 'left', 'right')]);
  };

  let heard = await listener.press('Space');
  while (!heard.includes('Lesson complete!')) {
    if (heard.includes('Highlighted:')) {
      const key = /Flag \d mine/.test(heard) ? 'f' : 'Space';
      for (const place of await coveredAround(placeIn(heard))) {
        await goTo(place);
        heard = await listener.press(key);
      }
    } else if ((await listener.focusName()).trim() === 'Continue') {
      heard = await listener.press('Enter');
    } else {
      expect(await listener.press('h')).toContain('Look in rows');
      await goTo(placeIn(await listener.press('h')));
      heard = await listener.press('Space');
    }
  }
  expect(await listener.focusName()).toContain('Practise with puzzles');
});

test('a loss leads to its lesson, and that to its drill @sweep', async ({ game, page }) => {
  const lesson = new LessonPage(game);
  await game.open(boardLink(['*...', '*..*', '....', '....']));
  await game.cell(4, 1).click();
  await game.cell(1, 1).click();
  await game.dialog.getByTestId('verdict').getByRole('link').click();
  await expect(page).toHaveTitle(/The 1-1 pattern/);
  await lesson.finish();
  await expectAccessible(page);
  await lesson.drill.click();
  await expect(page).toHaveURL('/train?theme=1-1');

  await game.choose('Help', 'Lessons');
  await page.reload();
  await expect(page.getByRole('link', { name: /The 1-1 pattern.*Done/ })).toBeVisible();
  await expect(page.getByText('1 of 9 done')).toBeVisible();
});

test('a wrong move changes nothing, and is answered with its reason', async ({ game, page }) => {
  const lesson = new LessonPage(game);
  await game.open('/learn/1-2');
  const before = await game.picture();
  await expectAccessible(page);

  await game.cell(1, 1).click();
  await expect(lesson.remark).toHaveText(/That would be a guess: the chance of a mine is 33%/);
  await game.cell(2, 4).click();
  await expect(lesson.proof).toContainText('Row 2, column 4 is a mine.');
  await expect(game.spoken).toContainText('That would have lost the game. Row 2, column 4');
  await expectAccessible(page);
  await game.button('Got it').click();
  await expect(
    page.locator('#main').getByText('The highlighted 1 and 2 share two cells'),
  ).toBeVisible();
  await game.expectPicture(before);
});

test('@sweep a double click draws no remark, and a reload keeps the board', async ({
  game,
  page,
}) => {
  const lesson = new LessonPage(game);
  // A lesson times a double click by the page's clock, and not by the events.
  await page.addInitScript(() => (performance.now = () => 1000));
  await game.open('/learn/1-1');
  await pressTwice(game.cell(2, 3));
  await expect(lesson.task).toContainText('Open 3 safe cells.');
  await expect(lesson.remark).toBeHidden();
  await lesson.finishBoard();
  await pressTwice(game.button('Continue'));
  await expect(lesson.task).toContainText('Open all 4 safe cells.');
  await expect(lesson.remark).toBeHidden();
  await page.reload();
  await expect(lesson.task).toContainText('Open all 4 safe cells.');
});

test('@sweep a backup carries a finished lesson', async ({ game, page, browser, baseURL }) => {
  await game.open('/learn/guess');
  await new LessonPage(game).finish();
  await page.getByRole('link', { name: 'History' }).click();
  const downloading = page.waitForEvent('download');
  await game.button('Export a backup').click();
  const buffer = await readFile(await (await downloading).path());

  const elsewhere = new HistoryPage(await browser.newPage({ baseURL }));
  await elsewhere.open();
  await elsewhere.import(buffer);
  await expect(elsewhere.notice.getByRole('status')).toContainText('Restored');
  await elsewhere.page.goto('/learn');
  await expect(elsewhere.page.getByRole('link', { name: /Guessing well.*Done/ })).toBeVisible();
  await elsewhere.page.close();
});

test('a link to no lesson names the lessons @sweep', async ({ page }) => {
  await page.goto('/learn/1-3');
  await expect(page.getByRole('alert')).toContainText(
    'There is no lesson “1-3”. The lessons are: one-clue, flags-and-chords,',
  );
});

test.describe('on a phone', () => {
  test.use(phone());

  test('a lesson names the touches, and takes them @sweep', async ({ game }) => {
    const [lesson, fingers] = [new LessonPage(game), await Fingers.on(game)];
    await game.open('/learn/flags-and-chords');
    await expect(lesson.task).toHaveText('Flag 1 mine. Touch and hold a cell.');
    await expect(game.page.locator('.page-name')).toHaveText('Flags and chords');
    await expect(game.page.getByRole('heading', { level: 2 })).toHaveCSS('clip-path', 'inset(50%)');
    await fingers.hold(2, 3);
    await fingers.up();
    await expect(lesson.task).toContainText('Tap the number.');
    await fingers.tap(3, 3);
    await fingers.tap(2, 4);
    await expect(game.button('Continue')).toBeInViewport({ ratio: 1 });
  });

  test('@sweep a long text and a remark leave the task in sight', async ({ game, page }) => {
    const lesson = new LessonPage(game);
    await game.open('/learn/chain');
    await game.tap(4, 1);
    await expect(lesson.remark).toContainText('a guess');
    await expect(lesson.task).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
  });
});
