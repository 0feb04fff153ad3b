import { HarnessLoader } from '@angular/cdk/testing';
import { TestBed } from '@angular/core/testing';
import { MatButtonToggleHarness } from '@angular/material/button-toggle/testing';
import { MatDialogHarness } from '@angular/material/dialog/testing';
import { eventually, startApp } from '../../../testing/app';
import { clickButton, openDialog, textsOf } from '../../../testing/dialogs';
import { finish, winOf } from '../../../testing/stored-rows';
import { LeaderboardDialog } from './leaderboard-dialog';
import { FinishedGames } from '../../storage/finished-games';
import { LeaderboardClearer } from '../../storage/records/leaderboard-clearer';
import { shieldOverlays } from '../../ui/one-press';

const expectNames = (...names: string[]) =>
  eventually(() => expect(textsOf('td.name')).toEqual(names));

describe('LeaderboardDialog', () => {
  let page: HarnessLoader;

  beforeEach(async () => {
    await startApp();
    await finish(
      winOf('a', 12_340, { name: '<b>Ada</b>', endedAt: new Date(2026, 11, 25).getTime() }),
      winOf('b', 99_000, { leaderboard: 'expert/classic' }),
      winOf('c', 5000, { name: 'Lin', leaderboard: 'beginner/opening' }),
    );
    ({ page } = await openDialog(LeaderboardDialog, { mode: 'classic' }));
    await expectNames('<b>Ada</b>', 'Anonymous');
  });

  it('shows place, name, time and date, one mode at a time', async () => {
    expect(textsOf('td').slice(0, 4)).toEqual(['1', '<b>Ada</b>', '12.340', 'Dec 25, 2026']);
    await (await page.getHarness(MatButtonToggleHarness.with({ text: 'Safe opening' }))).check();
    await expectNames('Lin');
  });

  it('names each link by its place, player and time', () => {
    expect(
      Array.from(document.querySelectorAll('td a'), (a) => a.getAttribute('aria-label')),
    ).toEqual(['Number 1, <b>Ada</b>, 12.340 seconds', 'Number 1, Anonymous, 99.000 seconds']);
  });

  it('keeps a list for each grade, and one for ungraded boards', async () => {
    await finish(
      winOf('d', 1000, { name: 'Kim', leaderboard: 'beginner/no-guess' }),
      winOf('e', 2000, { name: 'Noor', leaderboard: 'beginner/no-guess/hard' }),
    );
    for (const [text, name] of [
      ['No-guess', 'Kim'],
      ['Hard', 'Noor'],
      ['Random', 'Kim'],
    ]) {
      // By key, since three clicks at one place would be a double click.
      const toggles = [...document.querySelectorAll<HTMLElement>('[role=radio]')];
      toggles.find(({ textContent }) => textContent.trim() === text)!.click();
      await expectNames(name);
    }
  });

  it('shows a win that comes while it is open', async () => {
    await finish(winOf('d', 1000, { name: 'Kim' }));
    await expectNames('Kim', '<b>Ada</b>', 'Anonymous');
  });

  it('takes no answer from the second half of a double click', async () => {
    jest.spyOn(Event.prototype, 'timeStamp', 'get').mockReturnValue(0);
    TestBed.runInInjectionContext(shieldOverlays);
    const clear = jest.spyOn(TestBed.inject(LeaderboardClearer), 'clear');
    await clickButton(page, 'Clear…', 0);
    await clickButton(page, 'Clear', 0);
    await clickButton(page, 'Cancel');
    await eventually(() => expect(textsOf('[role=alertdialog]')).toEqual([]));
    expect(clear).not.toHaveBeenCalled();
  });

  it('asks before it clears, and clears only the mode shown', async () => {
    const records = TestBed.inject(FinishedGames);
    await clickButton(page, 'Clear…');
    const [, question] = await page.getAllHarnesses(MatDialogHarness);
    expect(await question.getTitleText()).toBe('Clear the Classic leaderboard?');
    await clickButton(page, 'Cancel');
    await eventually(() => expect(textsOf('[role=alertdialog]')).toEqual([]));
    expect(await records.leaderboard('beginner/classic')).toHaveLength(1);

    await clickButton(page, 'Clear…');
    await clickButton(page, 'Clear');
    await expectNames();
    expect(await records.leaderboard('beginner/opening')).toHaveLength(1);
  });
});
