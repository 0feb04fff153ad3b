import { boardLink } from '../cypress/journeys/boards';
import { seededRandom } from '../src/app/core/engine/random';
import { BOARD_F } from '../src/testing/boards';
import { CHORDED, ORDERS } from './support/chords';
import { GamePage } from './support/game-page';
import { expect, test } from './support/test';

const F1 = ['.....', '.1...', '.....', '.....', '.....'];

async function pointAt(game: GamePage, row: number, col: number) {
  const { x, y } = await game.centreOf(row, col);
  await game.page.mouse.move(x, y);
}

for (const presses of ORDERS) {
  for (const [first, second] of ORDERS) {
    test(`pressing ${presses.join(', ')} chords when ${first} is released`, async ({
      game,
      page,
    }) => {
      await game.openF1();
      await game.cell(1, 1).click({ button: 'right' });
      await pointAt(game, 2, 2);
      for (const button of presses) await page.mouse.down({ button });
      await game.expectFace('surprised');
      await page.mouse.up({ button: first });
      await game.expectPicture(CHORDED);
      await pointAt(game, 5, 2);
      await page.mouse.up({ button: second });
      expect(await game.picture()).toEqual(CHORDED);
      await expect(game.pressed).toHaveCount(0);
      await game.expectFace('smile');
    });
  }
}

test('both buttons sink the neighbours, which rise unopened', async ({ game, page }) => {
  await game.openF1();
  await page.mouse.down();
  await page.mouse.down({ button: 'right' });
  await expect(game.pressed).toHaveCount(8);
  await pointAt(game, 5, 5);
  await expect(game.pressed).toHaveCount(4);
  await pointAt(game, 2, 2);
  await page.mouse.up();
  await page.mouse.up({ button: 'right' });
  await expect(game.pressed).toHaveCount(0);
  expect(await game.picture()).toEqual(F1);
});

test('no way of chording opens anything with too few or too many flags @sweep', async ({
  game,
  page,
}) => {
  const chordEveryWay = async () => {
    await game.cell(2, 2).click({ button: 'middle' });
    await game.cell(2, 2).click({ modifiers: ['Shift'] });
    await page.mouse.down();
    await game.cell(2, 2).click({ button: 'right' });
    await page.mouse.up();
    await game.cell(2, 2).press('Enter');
    await game.cell(2, 2).dispatchEvent('click');
  };
  await game.openF1();
  await chordEveryWay();
  expect(await game.picture()).toEqual(F1);
  await game.cell(1, 1).click({ button: 'right' });
  await game.cell(1, 2).click({ button: 'right' });
  await chordEveryWay();
  expect(await game.picture()).toEqual(['FF...', ...F1.slice(1)]);
  await expect(game.spoken).toHaveText('Needs 1 flag, has 2.');
});

test('a left click on a number chords only with Shift, or by the setting @sweep', async ({
  game,
}) => {
  await game.openF1();
  await game.cell(1, 1).click({ button: 'right' });
  await game.cell(2, 2).click();
  expect(await game.picture()).toEqual(['F....', ...F1.slice(1)]);
  await game.button('Settings').click();
  await game.page.getByRole('switch', { name: 'Left click a number to chord' }).click();
  await game.button('Close').click();
  await game.cell(2, 2).click();
  await game.expectPicture(CHORDED);
});

test('a move lands where the button is released', async ({ game, page }) => {
  await game.openF1();
  await pointAt(game, 1, 2);
  await page.mouse.down();
  await pointAt(game, 2, 1);
  await page.mouse.up();
  await pointAt(game, 1, 2);
  await page.mouse.down();
  await page.mouse.move(5, 5);
  await expect(game.pressed).toHaveCount(0);
  await page.mouse.up();
  expect(await game.picture()).toEqual(['.....', '11...', ...F1.slice(2)]);
});

test('nothing stays sunk after a blur, or after 200 seeded sequences @sweep', async ({
  game,
  page,
}) => {
  await game.presetSettings({ resultDialog: false, sound: false });
  await game.open('/play/intermediate');
  await pointAt(game, 3, 3);
  await page.mouse.down();
  await expect(game.pressed).toHaveCount(1);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await expect(game.pressed).toHaveCount(0);
  await page.mouse.up();

  const random = seededRandom('sequences');
  // A step moves to a cell (256 is off the board), then presses or releases a button.
  const sequences = Array.from({ length: 200 }, () =>
    Array.from({ length: 8 }, () => ({ cell: random(257), button: random(3) })),
  );
  const sunk = await page.evaluate(async (all) => {
    const targets = [...document.querySelectorAll('[role=gridcell]'), document.body];
    const bits = [1, 4, 2];
    const counts = { during: 0, after: 0 };
    const countSunk = async () => {
      await new Promise((done) => setTimeout(() => setTimeout(done)));
      return document.querySelectorAll('[data-pressed]').length;
    };
    let buttons = 0;
    const flip = (cell: number, button: number) => {
      const before = buttons;
      buttons ^= bits[button];
      const type = !before ? 'pointerdown' : buttons ? 'pointermove' : 'pointerup';
      targets[cell].dispatchEvent(new PointerEvent(type, { bubbles: true, button, buttons }));
    };
    for (const steps of all) {
      document.querySelector<HTMLElement>('[data-testid=face]')!.click();
      for (const { cell, button } of steps) flip(cell, button);
      counts.during += await countSunk();
      bits.forEach((bit, button) => buttons & bit && flip(steps[0].cell, button));
      counts.after += await countSunk();
    }
    return counts;
  }, sequences);
  expect(sunk.during).toBeGreaterThan(0);
  expect(sunk.after).toBe(0);
  await page.keyboard.press('F2');
  await game.expectPicture(Array(16).fill('.'.repeat(16)));
});

test('ten clicks sent at once all open @sweep', async ({ game, page }) => {
  await game.open(
    boardLink(['.'.repeat(30), '*'.repeat(30), ...Array<string>(14).fill('.'.repeat(30))]),
  );
  const cdp = await page.context().newCDPSession(page);
  const points = await Promise.all(
    Array.from({ length: 10 }, (_, index) => game.centreOf(1, index + 1)),
  );
  await Promise.all(
    points.flatMap((point) =>
      (['mousePressed', 'mouseReleased'] as const).map((type) =>
        cdp.send('Input.dispatchMouseEvent', { type, ...point, button: 'left', clickCount: 1 }),
      ),
    ),
  );
  expect((await game.picture())[0]).toBe('2333333333'.padEnd(30, '.'));
});

test('the board cancels context menus and autoscroll, and the rest of the page does not @sweep', async ({
  game,
  page,
}) => {
  await game.openF1();
  const cancelled = await page.evaluateHandle(() => {
    const seen: string[] = [];
    addEventListener('contextmenu', (event) => seen.push(`menu ${event.defaultPrevented}`));
    addEventListener('mousedown', (event) => {
      if (event.button === 1) seen.push(`scroll ${event.defaultPrevented}`);
    });
    return seen;
  });
  const taken = () => cancelled.evaluate((seen) => seen.splice(0));
  await game.cell(1, 1).click({ button: 'right' });
  await page.locator('.board-frame').click({ button: 'right', position: { x: 3, y: 3 } });
  await game.cell(2, 2).click({ button: 'middle' });
  expect(await taken()).toEqual(['menu true', 'menu true', 'scroll true']);

  // Windows sends the menu with the release, wherever that is.
  await page.mouse.down({ button: 'right' });
  await page.mouse.move(5, 5);
  await page.mouse.up({ button: 'right' });
  await page.locator('body').dispatchEvent('contextmenu');
  expect(await taken()).toEqual(['menu true', 'menu true']);

  await game.choose('Help', 'How to play');
  await page.getByText('Open every cell').click({ button: 'right' });
  expect(await taken()).toEqual(['menu false']);
});

const MAC_CTRL_CLICKS = {
  'with a click': [
    ['pointerdown', 0, 1],
    ['contextmenu', 0, 1],
    ['pointerup', 0, 0],
    ['click', 0, 0],
  ],
  'without a click': [
    ['pointerdown', 0, 1],
    ['contextmenu', 0, 1],
    ['pointerup', 0, 0],
  ],
  'without a release': [
    ['pointerdown', 0, 1],
    ['contextmenu', 0, 1],
  ],
  'as button 2': [
    ['pointerdown', 2, 2],
    ['contextmenu', 2, 2],
    ['pointerup', 2, 0],
  ],
  'as button 2, released as button 0': [
    ['pointerdown', 2, 1],
    ['contextmenu', 2, 1],
    ['pointerup', 0, 0],
  ],
} as const;

for (const [name, events] of Object.entries(MAC_CTRL_CLICKS)) {
  test(`a Mac’s Ctrl + click ${name} marks once @sweep`, async ({ game }) => {
    await game.open(boardLink(BOARD_F));
    for (const [type, button, buttons] of events) {
      await game
        .cell(1, 1)
        .dispatchEvent(type, { button, buttons, ctrlKey: true, pointerType: 'mouse' });
    }
    await game.expectFace('smile');
    await game.cell(2, 2).click();
    await game.expectPicture(['F....', ...F1.slice(1)]);
  });
}

test('flag mode makes a click mark, and shows and says so @sweep', async ({ game }) => {
  await game.openF1();
  await game.button('Flag mode').click();
  await expect(game.button('Flag mode')).toHaveAttribute('aria-pressed', 'true');
  await expect(game.spoken).toContainText('Flag mode on');
  await game.cell(1, 1).click();
  await game.expectState(1, 1, 'flag');
});

test('a loss explodes and a win plays a fanfare, unless the sound is off @sweep', async ({
  game,
  page,
}) => {
  await game.presetSettings({ resultDialog: false });
  await game.open(boardLink(['*.']));
  const started = await page.evaluateHandle(() => {
    const names: string[] = [];
    for (const { prototype, name } of [AudioBufferSourceNode, OscillatorNode]) {
      prototype.start = () => void names.push(name);
      prototype.stop = () => undefined;
    }
    return names;
  });
  const soundOf = async (col: number) => {
    await game.face.click();
    await game.cell(1, col).click();
    return started.evaluate((names) => names.splice(0));
  };
  expect(await soundOf(1)).toEqual(['AudioBufferSourceNode', 'OscillatorNode']);
  expect(await soundOf(2)).toEqual(Array(4).fill('OscillatorNode'));
  await game.button('Settings').click();
  await page.getByRole('switch', { name: 'Sound' }).click();
  await game.button('Close').click();
  expect(await soundOf(1)).toEqual([]);
});

for (const skin of ['modern', 'classic'] as const) {
  test(`a held press shows on the face and the cell, in the ${skin} skin @sweep`, async ({
    game,
    page,
  }) => {
    await game.presetSettings({ skin });
    await game.openF1();
    const look = async () => [await game.face.screenshot(), await game.cell(4, 4).screenshot()];
    const atRest = await look();
    const changes = async () => (await look()).map((shot, index) => !shot.equals(atRest[index]));
    await pointAt(game, 4, 4);
    await page.mouse.down();
    expect(await changes()).toEqual([true, true]);
    await page.mouse.move(0, 0);
    await page.mouse.up();
    expect(await changes()).toEqual([false, false]);
  });
}
