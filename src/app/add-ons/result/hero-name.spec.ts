import { TestBed } from '@angular/core/testing';
import { MatInputHarness } from '@angular/material/input/testing';
import { eventually, render, startApp } from '../../../testing/app';
import { textsOf } from '../../../testing/dialogs';
import { finish, winOf } from '../../../testing/stored-rows';
import { FinishedGames } from '../../storage/finished-games';
import { SettingsStore } from '../../settings/settings-store';
import { HeroName } from './hero-name';

const NAME = '扫雷（M）𠮷';
const storedName = async () => (await TestBed.inject(FinishedGames).summary('win'))?.name;

async function type(name: string) {
  await startApp();
  const game = winOf('win', 1000, { name: 'Ada' });
  await finish(game);
  const { fixture, element, page } = await render(HeroName, { game });
  const field = await page.getHarness(MatInputHarness);
  const offered = await field.getValue();
  await field.setValue(name);
  const [entered, reachedPage] = [jest.fn(), jest.fn()];
  fixture.componentInstance.entered.subscribe(entered);
  element.addEventListener('keydown', reachedPage);
  const press = (init: KeyboardEventInit) =>
    element
      .querySelector('input')!
      .dispatchEvent(new KeyboardEvent('keydown', { bubbles: true, ...init }));
  return { fixture, offered, press, entered, reachedPage };
}

describe('HeroName', () => {
  it('offers the last name, and saves a new one on Enter', async () => {
    const { offered, press, entered } = await type(NAME);
    press({ key: 'Enter' });
    expect([offered, await storedName()]).toEqual(['Ada', NAME]);
    expect(TestBed.inject(SettingsStore).lastName()).toBe(NAME);
    expect(entered).toHaveBeenCalledTimes(1);
  });

  it('keeps a name that is only typed through a reload', async () => {
    await type(NAME);
    await eventually(async () => expect(await storedName()).toBe(NAME));
    await startApp();
    expect([await storedName(), TestBed.inject(SettingsStore).lastName()]).toEqual([NAME, NAME]);
  });

  it.each([
    { key: 'Enter', isComposing: true },
    { key: 'Enter', keyCode: 229 },
    { key: 'Escape', isComposing: true },
    { key: 'f', isComposing: true },
  ])('leaves %j to the input method', async (init) => {
    const { press, entered, reachedPage } = await type('sao');
    press(init);
    expect([entered.mock.calls, reachedPage.mock.calls]).toEqual([[], []]);
  });

  it('is not answered by the Enter still held from the winning move', async () => {
    const { press, entered } = await type(NAME);
    press({ key: 'Enter', repeat: true });
    expect(entered).not.toHaveBeenCalled();
  });

  it('refuses Enter on a long name, and keeps what fits when it closes', async () => {
    const { fixture, press, entered } = await type('𠮷'.repeat(33));
    press({ key: 'Enter' });
    expect(entered).not.toHaveBeenCalled();
    expect(textsOf('mat-error')).toEqual(['Use at most 32 characters.']);
    fixture.destroy();
    expect(await storedName()).toBe('𠮷'.repeat(32));
  });
});
