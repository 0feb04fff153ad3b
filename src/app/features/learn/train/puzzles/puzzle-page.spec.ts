import { eventually } from '../../../../../testing/app';
import { rowsOf, storedGames } from '../../../../../testing/stored-rows';
import { Trainee } from '../../../../../testing/trainee';
import { COVERED } from '../../../../core/engine/cell';
import { makePuzzle } from '../../../../core/solver/puzzles/puzzle';
import { THEMES } from '../../../../core/solver/puzzles/themes';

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
