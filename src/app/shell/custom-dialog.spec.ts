import { TestKey } from '@angular/cdk/testing';
import { MatButtonHarness } from '@angular/material/button/testing';
import { MatInputHarness } from '@angular/material/input/testing';
import { startApp } from '../../testing/app';
import { clickButton, openDialog, textsOf } from '../../testing/dialogs';
import { LEVELS } from '../core/engine/levels';
import { CustomDialog } from './custom-dialog';

async function openCustom(current = LEVELS.expert) {
  await startApp();
  const { page, result } = await openDialog(CustomDialog, current);
  const [rows, cols, mines] = await page.getAllHarnesses(MatInputHarness);
  const ok = await page.getHarness(MatButtonHarness.with({ text: 'OK' }));
  return { page, result, rows, cols, mines, ok };
}

describe('CustomDialog', () => {
  it.each([
    [LEVELS.expert, LEVELS.expert],
    [
      { rows: 5, cols: 100, mines: 400 },
      { rows: 9, cols: 30, mines: 269 },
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

  it('gives nothing on Cancel', async () => {
    const { page, result } = await openCustom();
    await clickButton(page, 'Cancel');
    expect(await result).toBeUndefined();
  });
});
