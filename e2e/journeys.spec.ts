import { Locator } from '@playwright/test';
import { JOURNEYS } from '../cypress/journeys/journeys';
import { Key, Runner, Step, runStep } from '../cypress/journeys/steps';
import { en } from '../src/app/i18n/catalogues/core/en';
import { Fingers, phone } from './support/devices';
import { GamePage } from './support/game-page';
import { expect, test } from './support/test';

const control = (game: GamePage, name: string): Locator =>
  game.button(name).or(game.page.getByRole('link', { name }));

function runnerFor(game: GamePage): Runner<Promise<unknown>> {
  const { page } = game;
  return {
    visit: (link) => page.goto(link),
    reload: () => page.reload(),
    history: (direction) => (direction === 'back' ? page.goBack() : page.goForward()),
    click: (place, button) => game.cell(...place).click({ button }),
    focus: (place) => game.cell(...place).focus(),
    press: (key) => page.keyboard.press(key),
    button: (name) => control(game, name).click(),
    menu: (menu, item) => game.choose(menu, item),
    fill: (label, text) => page.getByLabel(label).fill(text),
    select: (label, option) => game.select(label, option),
    seeBoard: (picture) => game.expectPicture(picture),
    seeSize: async (rows, cols) => {
      await expect(page.getByRole('row')).toHaveCount(rows);
      await expect(page.getByRole('gridcell')).toHaveCount(rows * cols);
    },
    seeCell: (place, state) => game.expectState(...place, state),
    seeFace: (face) => game.expectFace(face),
    seeMinesLeft: (count) => expect(game.minesLeft).toHaveAttribute('data-value', String(count)),
    seeFocusOn: (place) => expect(game.cell(...place)).toBeFocused(),
    seeText: (selector, text) => expect(page.locator(selector).first()).toContainText(text),
    seeNo: (selector) => expect(page.locator(selector)).toHaveCount(0),
    seeAddress: (link) => expect(page).toHaveURL(link),
    seeTitle: (title) => expect(page).toHaveTitle(title),
    hear: (text) => expect(game.spoken).toContainText(text),
  };
}

const BUTTON_FOR_KEY: Partial<Record<Key, string>> = { h: en.tools.hint, p: en.tools.pause };

/** A hold stands for the right button, a tap for the others, and a tool's button for its key. */
function touchRunnerFor(game: GamePage, fingers: Fingers): Runner<Promise<unknown>> {
  const { page } = game;
  const pick = async (opener: Locator, list: Locator, name: string) => {
    await opener.tap();
    await list.getByText(name, { exact: true }).tap();
    await list.waitFor({ state: 'detached' });
  };
  return {
    ...runnerFor(game),
    click: async (place, button) => {
      if (button !== 'right') return game.tap(...place);
      await fingers.hold(...place);
      await fingers.up();
    },
    press: (key) => {
      const name = BUTTON_FOR_KEY[key];
      return name ? game.button(name).tap() : page.keyboard.press(key);
    },
    // A tap focuses nothing, so the cell has only to be in sight.
    seeFocusOn: (place) => expect(game.cell(...place)).toBeInViewport(),
    button: (name) => control(game, name).tap(),
    menu: (menu, item) => pick(game.button(menu), page.getByRole('menu'), item),
    select: (name, option) =>
      pick(page.getByRole('combobox', { name }), page.getByRole('listbox'), option),
  };
}

async function play(runner: Runner<Promise<unknown>>, steps: readonly Step[]) {
  for (const step of steps) await test.step(step.join(' '), () => runStep(runner, step));
}

for (const [name, steps] of Object.entries(JOURNEYS)) {
  test(`A player ${name}`, ({ game }) => play(runnerFor(game), steps));

  test.describe('By touch', () => {
    test.use(phone());

    test(`a player ${name} @sweep`, async ({ game }) => {
      await play(touchRunnerFor(game, await Fingers.on(game)), steps);
    });
  });
}
