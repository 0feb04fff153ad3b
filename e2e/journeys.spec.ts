import { JOURNEYS } from '../cypress/journeys/journeys';
import { Runner, runStep } from '../cypress/journeys/steps';
import { GamePage } from './support/game-page';
import { expect, test } from './support/test';

function runnerFor(game: GamePage): Runner<Promise<unknown>> {
  const { page } = game;
  return {
    visit: (link) => page.goto(link),
    reload: () => page.reload(),
    history: (direction) => (direction === 'back' ? page.goBack() : page.goForward()),
    click: (place, button) => game.cell(...place).click({ button }),
    focus: (place) => game.cell(...place).focus(),
    press: (key) => page.keyboard.press(key),
    button: (name) => game.button(name).or(page.getByRole('link', { name })).click(),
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

for (const [name, steps] of Object.entries(JOURNEYS)) {
  test(`A player ${name}`, async ({ game }) => {
    const runner = runnerFor(game);
    for (const step of steps) await test.step(step.join(' '), () => runStep(runner, step));
  });
}
