import { drawRow } from './journeys/boards';
import { JOURNEYS } from './journeys/journeys';
import { Key, LIVE_REGION, Runner, cellSelector, runStep } from './journeys/steps';

/** Material's dialogs still go by the key's code. */
const KEY_CODES: Partial<Record<Key, number>> = { Enter: 13, Escape: 27 };
const BUTTONS = { left: [0, 1], middle: [1, 4], right: [2, 2] } as const;

const named = (name: string) =>
  cy
    .get('button, a')
    .filter((_, element) =>
      [element.getAttribute('aria-label'), element.textContent?.trim()].includes(name),
    );
const field = (label: string) => cy.contains('mat-form-field', label);

const runner: Runner<unknown> = {
  visit: (link) =>
    cy.visit(link, {
      // Cypress can't follow a page that a service worker serves.
      onBeforeLoad: ({ navigator }) =>
        Reflect.deleteProperty(Object.getPrototypeOf(navigator) as object, 'serviceWorker'),
    }),
  reload: () => cy.url().then((link) => runner.visit(link)),
  history: (direction) => cy.go(direction),
  click: (place, name) => {
    const [button, buttons] = BUTTONS[name ?? 'left'];
    const pointer = { eventConstructor: 'PointerEvent', pointerType: 'mouse', button };
    if (name !== 'middle') cy.get(cellSelector(place)).focus();
    cy.get(cellSelector(place)).trigger('pointerdown', { ...pointer, buttons });
    cy.get(cellSelector(place)).trigger('pointerup', { ...pointer, buttons: 0 });
  },
  focus: (place) => cy.get(cellSelector(place)).focus(),
  press: (key) =>
    cy
      .focused()
      .trigger('keydown', { eventConstructor: 'KeyboardEvent', key, keyCode: KEY_CODES[key] }),
  button: (name) => named(name).click(),
  menu: (menu, item) => {
    named(menu).click();
    cy.contains('[mat-menu-item]', item).click();
  },
  fill: (label, text) => field(label).find('input').type(`{selectAll}${text}`),
  select: (label, option) => {
    field(label).find('mat-select').click();
    cy.contains('mat-option', option).click();
  },
  seeBoard: (picture) =>
    cy.get('[role=row]').should((rows) => {
      const states = rows
        .toArray()
        .map((row) => Array.from(row.children, (cell) => cell.getAttribute('data-state') ?? ''));
      expect(states.map(drawRow)).to.deep.equal(picture);
    }),
  seeSize: (rows, cols) => {
    cy.get('[role=row]').should('have.length', rows);
    cy.get('[role=gridcell]').should('have.length', rows * cols);
  },
  seeCell: (place, state) => cy.get(cellSelector(place)).should('have.attr', 'data-state', state),
  seeFace: (face) => cy.get('[data-testid=face]').should('have.attr', 'data-face', face),
  seeMinesLeft: (count) =>
    cy.get('[data-testid=mines-left]').should('have.attr', 'data-value', String(count)),
  seeFocusOn: (place) => cy.get(cellSelector(place)).should('have.focus'),
  seeText: (selector, text) => cy.get(selector).first().should('contain.text', text),
  seeNo: (selector) => cy.get(selector).should('not.exist'),
  seeAddress: (link) => cy.url().should('equal', `${Cypress.config('baseUrl')}${link}`),
  seeTitle: (title) => cy.title().should('equal', title),
  hear: (text) => cy.get(LIVE_REGION).should('contain.text', text),
};

describe('A player', () => {
  // Cypress clears localStorage between tests, but not IndexedDB.
  beforeEach(() => void indexedDB.deleteDatabase('minesweeper'));

  for (const [name, steps] of Object.entries(JOURNEYS)) {
    it(name, () => steps.forEach((step) => runStep(runner, step)));
  }
});
