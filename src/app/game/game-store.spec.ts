import { eventually } from '../../testing/app';
import { mark, open } from '../../testing/boards';
import { TestGame } from '../../testing/test-game';
import { logicFinishes } from '../../testing/logician';
import { LEVELS } from '../core/engine/levels';

const spec = LEVELS.beginner;

describe('laying the mines', () => {
  it('waits for a cell to open', async () => {
    const game = await TestGame.open({ kind: 'level', spec }, mark(0, 0), open(0, 0), open(9, 9));
    expect([game.live.log.layout, game.store.running()]).toEqual([null, false]);
  });

  it.each([
    ['classic', '041020008221020000090'],
    ['opening', '0401a0081000080200208'],
    ['no-guess', '0401a0081000080200208'],
  ] as const)('keeps the %s board of a seeded link', async (mode, layout) => {
    const game = await TestGame.open({ kind: 'seed', spec, mode, seed: '扫雷 1' }, open(4, 4));
    await eventually(() => expect(game.store.status()).toBe('playing'));
    expect(game.live.log.layout).toBe(layout);
  });

  it('opens the daily board at its marked cell, wherever the first click lands', async () => {
    const game = await TestGame.open({
      kind: 'daily',
      spec: LEVELS.intermediate,
      date: '2026-12-25',
    });
    const { origin, position } = game.live;
    game.store.play({ kind: 'open', cell: position.layout!.indexOf(1) }, 0);
    expect(game.live.log.moves).toEqual([{ kind: 'open', cell: origin.start, at: 0 }]);
  });
});

describe('the search for a no-guess board', () => {
  async function search() {
    const game = await TestGame.open({ kind: 'level', spec, mode: 'no-guess' });
    game.workers.slow = true;
    game.play(open(4, 4));
    game.clock.ms = 5000;
    return { game, worker: game.workers.started[0] };
  }

  const stateOf = ({ store, live }: TestGame) => [store.phase(), live.runningSince];

  it('takes no move meanwhile, and starts the clock only when the board opens', async () => {
    const { game, worker } = await search();
    game.play(mark(0, 0));
    expect(stateOf(game)).toEqual(['searching', undefined]);
    await worker.answer();
    expect(stateOf(game)).toEqual(['live', 5000]);
    expect(game.live.log.moves).toEqual([{ kind: 'open', cell: 40, at: 0 }]);
    expect(logicFinishes(spec, game.live.position.layout!, 40)).toBe(true);
  });

  it.each<[string, (game: TestGame) => unknown]>([
    ['Cancel', (game) => game.store.cancelSearch()],
    ['a new game', (game) => game.store.restart()],
    ['another level', (game) => game.show({ kind: 'level', spec: LEVELS.expert })],
  ])('is ended by %s, and its late answer opens nothing', async (_, end) => {
    const { game, worker } = await search();
    await end(game);
    await worker.answer();
    expect(stateOf(game)).toEqual(['live', undefined]);
    expect([worker.terminated, game.live.log.layout]).toEqual([true, null]);
  });

  it('shows its progress, and deals nothing if it finds nothing', async () => {
    const { game, worker } = await search();
    worker.onmessage?.({ data: { progress: 0.4 } });
    expect(game.store.state()).toMatchObject({ progress: 0.4 });
    worker.onmessage?.({ data: { result: undefined } });
    expect([...stateOf(game), game.live.log.layout]).toEqual(['none-found', undefined, null]);
  });

  it('deals nothing if the worker fails', async () => {
    const { game, worker } = await search();
    worker.onerror?.({ message: 'offline' });
    expect([...stateOf(game), game.live.log.layout]).toEqual(['search-failed', undefined, null]);
  });

  it('pauses a board that is found while the tab is hidden', async () => {
    const { game, worker } = await search();
    jest.spyOn(document, 'hidden', 'get').mockReturnValue(true);
    await worker.answer();
    expect(stateOf(game)).toEqual(['paused', undefined]);
  });
});
