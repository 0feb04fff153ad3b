import { TestBed } from '@angular/core/testing';
import { MatSelectHarness } from '@angular/material/select/testing';
import { MatSlideToggleHarness } from '@angular/material/slide-toggle/testing';
import { getState } from '@ngrx/signals';
import { eventually, startApp } from '../../testing/app';
import { openDialog, textsOf } from '../../testing/dialogs';
import { DEFAULT_SETTINGS } from './settings';
import { SettingsDialog } from './settings-dialog';
import { SettingsStore } from './settings-store';

const saved = () => getState(TestBed.inject(SettingsStore));

async function choose(label: string, text: string) {
  const { page } = await openDialog(SettingsDialog);
  await (await page.getHarness(MatSelectHarness.with({ label }))).clickOptions({ text });
}

describe('SettingsDialog', () => {
  beforeEach(() => startApp());

  it.each([
    ['Question marks (?)', { questionMarks: false }],
    ['Left click a number to chord', { clickChords: true }],
    ['Tap a number to chord', { tapChords: false }],
    ['Right click or hold a number to flag around it', { markFlagsAround: true }],
    ['Show the result dialog', { resultDialog: false }],
    ['Show the speed panel', { speedPanel: true }],
    ['Keys 1, 2 and 3 choose the level', { levelKeys: false }],
    ['The Q key starts a new game', { restartKey: true }],
    ['Show an overview of a large board', { overview: false }],
    ['Dim finished numbers', { dimFinished: true }],
    ['Rotate wide boards to fit a phone', { turnBoards: false }],
    ['Sound', { sound: false }],
    ['Keys act on the cell under the mouse', { pointerKeys: { open: 'Z', mark: 'X', chord: 'C' } }],
  ])('switches “%s” at once', async (label, change) => {
    const { page } = await openDialog(SettingsDialog);
    await (await page.getHarness(MatSlideToggleHarness.with({ label }))).toggle();
    expect(saved()).toEqual({ ...DEFAULT_SETTINGS, ...change });
  });

  it.each([
    ['Theme', 'High contrast', { theme: 'contrast' }],
    ['Skin', 'Classic', { skin: 'classic' }],
    ['Cell size', '48 px', { cellSize: 48 }],
    ['Long press time', '200 ms', { holdMs: 200 }],
    ['Flag button', 'On the left', { thumb: 'left' }],
    ['Screen reader detail', 'Brief', { speech: 'brief' }],
  ])('sets %s to %s', async (label, text, change) => {
    await choose(label, text);
    expect(saved()).toEqual({ ...DEFAULT_SETTINGS, ...change });
  });

  it('keeps the chosen pointer keys when their switch goes off and on', async () => {
    const { page } = await openDialog(SettingsDialog);
    const label = 'Keys act on the cell under the mouse';
    const toggle = await page.getHarness(MatSlideToggleHarness.with({ label }));
    const pointerKeys = { open: 'A', mark: 'S', chord: 'D' };
    TestBed.inject(SettingsStore).change({ pointerKeys });
    await toggle.uncheck();
    await toggle.check();
    expect(saved()).toEqual({ ...DEFAULT_SETTINGS, pointerKeys });
  });

  it('changes its own language while it is open', async () => {
    await choose('Language', '简体中文');
    await eventually(() => expect(textsOf('h2')).toEqual(['设置']));
  });
});
