import { TestBed } from '@angular/core/testing';
import { eventually } from '../../../../../testing/app';
import { rowsOf } from '../../../../../testing/stored-rows';
import { Trainee } from '../../../../../testing/trainee';
import { RushScores } from './rush-scores';

const LINK = '/train/rush';

describe('a rush', () => {
  // Time runs fifty times as fast, so that no test waits for a verdict to pass.
  beforeEach(() => {
    const repeat = setInterval;
    jest.spyOn(globalThis, 'setInterval').mockImplementation((run, ms = 0) => repeat(run, ms / 50));
  });

  it('ends at the third miss, and shows the proof of each', async () => {
    const trainee = await Trainee.at(LINK);
    for (const how of ['wrong', 'right', 'wrong', 'wrong'] as const) await trainee.answer(how);
    await trainee.sees('1 puzzle solved');
    await trainee.sees('That was the third miss. A new best!');
    await trainee.press('1. One number');
    await trainee.sees('is safe.');
    for (const label of ['Next miss', 'Next miss', 'Back to the result', 'Play again']) {
      await trainee.press(label);
    }
    await trainee.sees('Score 0');
    await trainee.sees('Best 1');
  });

  it('keeps to the theme of its link, with a best score of its own', async () => {
    const trainee = await Trainee.at(`${LINK}?theme=1-2`);
    expect((await trainee.answer('right')).theme).toBe('1-2');
    const scores = TestBed.inject(RushScores);
    await eventually(async () => expect(await scores.best(undefined, '1-2')).toBe(1));
    expect(await scores.best()).toBe(0);
    await trainee.goTo(`${LINK}?theme=3-3`);
    await trainee.sees('The link gives “3-3” for theme.');
  });

  it('lasts three minutes from the first answer, and takes no late one', async () => {
    const trainee = await Trainee.at(LINK);
    await trainee.answer('right', 600_000);
    await trainee.answer('right', 179_000);
    await trainee.sees('0:01');
    await trainee.answer('right', 1000);
    await trainee.sees('2 puzzles solved');
    await trainee.sees('Time is up.');
  });

  it('keeps a run and its result through a reload, and a link starts a new one', async () => {
    const first = await Trainee.at(LINK);
    for (const how of ['wrong', 'right'] as const) await first.answer(how, 10_000);
    const { cells } = await first.question();
    const second = await Trainee.at(LINK);
    expect((await second.answer('wrong')).cells).toEqual(cells);
    await second.sees('2:50');
    await second.answer('wrong');
    await second.sees('1 puzzle solved');

    const third = await Trainee.at(LINK);
    await third.sees('1 puzzle solved');
    await third.sees('A new best!');
    await third.press('1. One number');
    await third.sees('is safe.');
    await third.goTo('/learn');
    await third.goTo(LINK);
    await third.sees('Score 0');
  });

  it('is no new best below one that was set meanwhile', async () => {
    const trainee = await Trainee.at(LINK);
    await trainee.answer('right');
    await TestBed.inject(RushScores).addIfBest(5, 'another tab');
    for (let misses = 0; misses < 3; misses++) await trainee.answer('wrong');
    await trainee.sees('Your best is 5.');
  });

  it('stops its clock in a pause', async () => {
    const trainee = await Trainee.at(LINK);
    await trainee.answer('right');
    await trainee.question();
    trainee.store.pause(trainee.clock.now());
    trainee.clock.ms += 600_000;
    trainee.store.togglePause(trainee.clock.now());
    await trainee.answer('right', 30_000);
    await trainee.sees('2:30');
  });

  it('gets harder, and keeps the best score of a run that is left halfway', async () => {
    const trainee = await Trainee.at(LINK);
    const themes = [];
    for (let count = 0; count < 7; count++) themes.push((await trainee.answer('right')).theme);
    expect(themes[0]).toBe('one-clue');
    expect(themes[6]).not.toBe('one-clue');
    await eventually(async () =>
      expect(await rowsOf('progress')).toContainEqual(expect.objectContaining({ id: 'rush/7' })),
    );

    sessionStorage.clear();
    const later = await Trainee.at(LINK);
    for (const how of ['right', 'wrong', 'wrong', 'wrong'] as const) await later.answer(how);
    await later.sees('Your best is 7.');
  });
});
