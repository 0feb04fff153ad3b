import { eventually } from '../../testing/app';
import { mark, open } from '../../testing/boards';
import { LiveGame } from '../../testing/test-game';
import { logicFinishes } from '../../testing/logician';
import { LEVELS } from '../core/engine/levels';

const spec = LEVELS.beginner;

describe('laying the mines', () => {
  it('waits for a cell to open', async () => {
    const game = await LiveGame.open({ spec }, mark(0, 0), open(0, 0), open(9, 9));
    expect([game.round.game.layout, game.store.running()]).toEqual([null, false]);
  });

  it.each([
    ['classic', '041020008221020000090'],
    ['opening', '0401a0081000080200208'],
    ['no-guess', '0401a0081000080200208'],
  ] as const)('keeps the %s board of a seeded link', async (mode, layout) => {
    const game = await LiveGame.open({ spec, mode, seed: '扫雷 1' }, open(4, 4));
    await eventually(() => expect(game.store.status()).toBe('playing'));
    expect(game.round.game.layout).toBe(layout);
  });

  it('opens the daily board at its marked cell, wherever the first click lands', async () => {
    const game = await LiveGame.open({ spec: LEVELS.intermediate, daily: '2026-12-25' });
    const { origin, position } = game.round;
    game.turns.play({ kind: 'open', cell: position.layout!.indexOf(1) }, 0);
    expect(game.round.game.moves).toEqual([{ kind: 'open', cell: origin.start, at: 0 }]);
  });
});

describe('the search for a no-guess board', () => {
  async function search() {
    const game = await LiveGame.open({ spec, mode: 'no-guess' });
    game.workers.slow = true;
    game.play(open(4, 4));
    game.clock.ms = 5000;
    return { game, worker: game.workers.started[0] };
  }

  const stateOf = ({ store, round }: LiveGame) => [store.phase(), round.runningSince];

  it('takes no move meanwhile, and starts the clock only when the board opens', async () => {
    const { game, worker } = await search();
    game.play(mark(0, 0));
    expect(stateOf(game)).toEqual(['searching', undefined]);
    await worker.answer();
    expect(stateOf(game)).toEqual(['live', 5000]);
    expect(game.round.game.moves).toEqual([{ kind: 'open', cell: 40, at: 0 }]);
    expect(logicFinishes(spec, game.round.position.layout!, 40)).toBe(true);
  });

  it.each<[string, (game: LiveGame) => unknown]>([
    ['Cancel', (game) => game.turns.cancelSearch()],
    ['a new game', (game) => game.rounds.restart()],
    ['another level', (game) => game.rounds.show({ spec: LEVELS.expert }, false)],
  ])('is ended by %s, and its late answer opens nothing', async (_, end) => {
    const { game, worker } = await search();
    await end(game);
    await worker.answer();
    expect(stateOf(game)).toEqual(['live', undefined]);
    expect([worker.terminated, game.round.game.layout]).toEqual([true, null]);
  });

  it('shows its progress, and deals nothing if it finds nothing', async () => {
    const { game, worker } = await search();
    worker.onmessage?.({ data: { progress: 0.4 } });
    expect(game.store.searched()).toBe(0.4);
    worker.onmessage?.({ data: { result: undefined } });
    expect([...stateOf(game), game.round.game.layout]).toEqual(['unfound', undefined, null]);
  });

  it('deals nothing if the worker fails', async () => {
    const { game, worker } = await search();
    worker.onerror?.({ message: 'offline' });
    expect([...stateOf(game), game.round.game.layout]).toEqual(['broken', undefined, null]);
  });

  it('pauses a board that is found while the tab is hidden', async () => {
    const { game, worker } = await search();
    jest.spyOn(document, 'hidden', 'get').mockReturnValue(true);
    await worker.answer();
    expect(stateOf(game)).toEqual(['paused', undefined]);
  });
});
