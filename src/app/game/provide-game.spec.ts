import { eventually, startApp } from '../../testing/app';
import { BOARD_F, mark, open } from '../../testing/boards';
import { rowsOf } from '../../testing/stored-rows';
import { TestGame, drawn } from '../../testing/test-game';
import { withRecords } from '../add-ons/records/with-records';
import { withSaving } from '../add-ons/saving/autosave';
import { decodeLog } from '../storage/log-rows';

describe('two games side by side, on the same board', () => {
  let saved: TestGame;
  let bare: TestGame;

  const storage = () => Promise.all([rowsOf('saves'), rowsOf('summaries'), rowsOf('logs')]);

  beforeEach(async () => {
    const fakes = await startApp();
    saved = new TestGame(fakes, [withSaving(), withRecords()]);
    bare = new TestGame(fakes, []);
    await saved.show(drawn(BOARD_F));
    saved.pointers.click('left', 6);
    await eventually(async () => expect(await rowsOf('saves')).toHaveLength(1));
    await bare.show(drawn(BOARD_F));
  });

  it('neither resumes nor stores anything for the one without saving', async () => {
    const [before, stored] = [saved.store.state(), await storage()];
    expect(bare.store.status()).toBe('ready');
    bare.pointers.click('left', 12);
    bare.store.pause(0);
    bare.store.restart();
    bare.play(open(2, 2));
    bare.win();
    expect(bare.store.status()).toBe('won');
    expect(saved.store.state()).toBe(before);
    expect(await storage()).toEqual(stored);
  });

  it('stores the moves of the one with saving, and leaves the other alone', async () => {
    bare.play(mark(4, 4));
    const before = bare.store.state();
    saved.pointers.click('left', 12);
    saved.win();
    const { id, moves } = saved.live.log;
    await eventually(async () => expect(await storage()).toMatchObject([[], [{ id }], [{ id }]]));
    expect((await rowsOf('logs'))?.map(decodeLog)).toMatchObject([{ moves }]);
    expect(bare.store.state()).toBe(before);
  });
});
