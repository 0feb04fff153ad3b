import { TestBed } from '@angular/core/testing';
import { eventually } from '../../../../../testing/app';
import { rowsOf, storedGames } from '../../../../../testing/stored-rows';
import { Trainee } from '../../../../../testing/trainee';
import { COVERED } from '../../../../core/engine/cell';
import { makePuzzle } from '../../../../core/solver/puzzles/puzzle';
import { THEMES } from '../../../../core/solver/puzzles/themes';
import { AnswerLog } from '../answer-log';

const LINK = '/train?theme=1-2&seed=club';

describe('the puzzle page', () => {
  it.each([undefined, ...THEMES])("shows a seed's puzzles in order: %s", async (theme) => {
    const trainee = await Trainee.at(`/train?seed=club${theme ? `&theme=${theme}` : ''}`);
    for (const index of [0, 1]) {
      const { cells, mines } = makePuzzle({ seed: 'club', index, theme });
      await trainee.answer('right');
      expect(trainee.verdict).toBe('right');
      expect(trainee.store.position()).toMatchObject({ cells, mines });
      await trainee.press('Next puzzle');
    }
  });

  it('opens the same puzzle after a reload', async () => {
    const trainee = await Trainee.at(LINK);
    await trainee.answer('right');
    await trainee.press('Next puzzle');
    const second = await trainee.question();
    expect(trainee.address).toBe(`${LINK}&puzzle=2`);
    expect(await (await Trainee.at(trainee.address)).question()).toEqual(second);
  });

  it('calls a lucky guess wrong, proves an answer, and takes no second one', async () => {
    const trainee = await Trainee.at(LINK);
    const { target } = await trainee.answer('wrong');
    await trainee.sees('Wrong. That was a guess');
    await trainee.sees('This is the 1-2 pattern.');
    trainee.play('open', target);
    expect(trainee.verdict).toBe('wrong');
    await trainee.sees('0 of 1 right');
  });

  it('lets a flag be a note', async () => {
    const trainee = await Trainee.at(LINK);
    const { cells } = await trainee.question();
    trainee.play('mark', cells.lastIndexOf(COVERED));
    expect(trainee.store.position()?.cells).not.toEqual(cells);
    expect(trainee.verdict).toBeUndefined();
  });

  it('gives no point after a hint', async () => {
    const trainee = await Trainee.at(LINK);
    await trainee.press('Hint');
    await trainee.sees('Look in rows');
    await trainee.answer('right');
    expect(trainee.verdict).toBe('right');
    await trainee.sees('0 of 1 right');
  });

  it.each(['a reload', 'another visit'])('keeps a hint through %s', async (way) => {
    await (await Trainee.at(LINK)).press('Hint');
    await eventually(async () => expect(await rowsOf('progress')).toHaveLength(1));
    if (way === 'another visit') sessionStorage.clear();
    const later = await Trainee.at(LINK);
    await later.sees('Look in rows');
    await later.answer('right');
    await later.sees('0 of 1 right');
  });

  it('counts only the first try', async () => {
    await (await Trainee.at(LINK)).answer('wrong');
    await eventually(async () => expect(await rowsOf('progress')).toHaveLength(1));
    sessionStorage.clear();
    const later = await Trainee.at(LINK);
    await later.sees('it won’t count');
    await later.answer('right');
    const records = await TestBed.inject(AnswerLog).records();
    expect(records).toContainEqual({ theme: '1-2', tries: 1, right: 0 });
  });

  it('comes back to an unseeded puzzle, its answer and the tally', async () => {
    const trainee = await Trainee.at('/train');
    const { cells } = await trainee.answer('right');
    await trainee.sees('1 of 1 right');
    const later = await Trainee.at('/train');
    await later.sees('is safe.');
    await later.sees('1 of 1 right');
    expect([later.verdict, later.store.position()?.cells]).toEqual(['right', cells]);
  });

  it('says that it is working, and offers no answer before the hint has come', async () => {
    const trainee = await Trainee.start();
    trainee.workers.slow = true;
    await trainee.goTo(LINK);
    await trainee.sees('Working it out');
    await trainee.workers.started[0].answer();
    await trainee.question();
    await trainee.press('Hint');
    await trainee.sees('Working it out');
    await trainee.press('Hint');
    await trainee.answer('right');
    await trainee.sees('1 of 1 right');
  });

  it('stores the answer, and no game', async () => {
    await (await Trainee.at(LINK)).answer('right');
    await eventually(async () => expect(await rowsOf('progress')).toHaveLength(1));
    expect(await storedGames()).toEqual({ summaries: [], logs: [], saves: [] });
  });

  it.each([
    ['theme=1-3', '1-2-2-1'],
    ['seed=club&puzzle=0', 'puzzle'],
  ])('names what is wrong with ?%s', async (query, words) => {
    const trainee = await Trainee.at(`/train?${query}`);
    await trainee.sees(words);
    expect(trainee.page.querySelector('app-wrong-link')).not.toBeNull();
  });

  it('offers another try when the solver fails', async () => {
    const trainee = await Trainee.start();
    trainee.workers.slow = true;
    await trainee.goTo(LINK);
    await eventually(() => trainee.workers.started[0].onerror!({ message: 'Offline.' }));
    trainee.workers.slow = false;
    await trainee.press('Try again');
    expect((await trainee.question()).theme).toBe('1-2');
  });
});
