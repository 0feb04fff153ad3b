import { TestKey } from '@angular/cdk/testing';
import { TestBed } from '@angular/core/testing';
import { MatButtonHarness } from '@angular/material/button/testing';
import { MatCheckboxHarness } from '@angular/material/checkbox/testing';
import { MatInputHarness } from '@angular/material/input/testing';
import { startApp } from '../../testing/app';
import { clickButton, openDialog, textsOf } from '../../testing/dialogs';
import { ScreenFill } from '../add-ons/game-area/screen-fill';
import { LEVELS } from '../core/engine/levels';
import { SettingsStore } from '../settings/settings-store';
import { CustomDialog } from './custom-dialog';

async function openCustom(current = LEVELS.expert, anySize = false) {
  await startApp();
  TestBed.inject(SettingsStore).change({ anySize });
  const { page, result } = await openDialog(CustomDialog, current);
  const [rows, cols, mines] = await page.getAllHarnesses(MatInputHarness);
  const ok = await page.getHarness(MatButtonHarness.with({ text: 'OK' }));
  const tick = await page.getHarness(MatCheckboxHarness);
  return { page, result, rows, cols, mines, ok, tick };
}

describe('CustomDialog', () => {
  it.each([
    [LEVELS.expert, LEVELS.expert],
    [
      { rows: 5, cols: 100, mines: 400 },
      { rows: 5, cols: 100, mines: 400 },
    ],
    [
      { rows: 1, cols: 3, mines: 0 },
      { rows: 5, cols: 5, mines: 1 },
    ],
  ])('starts from %j as %j', async (current, offered) => {
    const { ok, result } = await openCustom(current);
    await ok.click();
    expect(await result).toEqual(offered);
  });

  it.each(['10000', '0', '-1', '9.5', 'abc', '', '1 5'])(
    'gives the range for “%s”',
    async (text) => {
      const { cols, ok } = await openCustom();
      await cols.setValue(text);
      expect(textsOf('mat-error')).toEqual(['Use a whole number from 9 to 30.']);
      expect(await ok.isDisabled()).toBe(true);
    },
  );

  it('checks the mines again as the size changes', async () => {
    const { rows, cols } = await openCustom();
    await rows.setValue('9');
    await cols.setValue('9');
    expect(textsOf('mat-error')).toEqual(['Use a whole number from 1 to 80.']);
    await cols.setValue('12');
    expect(textsOf('mat-hint')).toEqual(['9 to 30', '9 to 30', '1 to 107']);
  });

  it('reads full-width digits and stray spaces, and takes Enter only for a valid board', async () => {
    const { mines, result } = await openCustom();
    for (const text of ['480', ' １２ ']) {
      await mines.setValue(text);
      await (await mines.host()).sendKeys(TestKey.ENTER);
    }
    expect(await result).toEqual({ ...LEVELS.expert, mines: 12 });
  });

  it('lifts the limits with its tick box, and stores that', async () => {
    const { cols, tick, ok } = await openCustom();
    await cols.setValue('100');
    await tick.check();
    expect(textsOf('mat-hint')).toEqual(['5 to 100', '5 to 100', '1 to 1599']);
    expect([await ok.isDisabled(), TestBed.inject(SettingsStore).anySize()]).toEqual([false, true]);
    await tick.uncheck();
    expect(textsOf('mat-error')).toEqual(['Use a whole number from 9 to 30.']);
  });

  it('starts ticked where it was left so', async () => {
    const { tick } = await openCustom(LEVELS.expert, true);
    expect(await tick.isChecked()).toBe(true);
  });

  it.each([
    ['8 × 8, 10 mines', { rows: 8, cols: 8, mines: 10 }],
    ['Fill this screen', { rows: 32, cols: 60, mines: 396 }],
  ])('offers “%s”, and ticks the box for it', async (name, spec) => {
    const { page, tick, ok, result } = await openCustom();
    jest.spyOn(TestBed.inject(ScreenFill), 'size').mockReturnValue({ rows: 32, cols: 60 });
    await clickButton(page, name);
    expect(await tick.isChecked()).toBe(true);
    await ok.click();
    expect(await result).toEqual(spec);
  });

  it('gives nothing on Cancel', async () => {
    const { page, result } = await openCustom();
    await clickButton(page, 'Cancel');
    expect(await result).toBeUndefined();
  });
});
