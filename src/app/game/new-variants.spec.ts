import { filter, firstValueFrom } from 'rxjs';
import { eventually } from '../../testing/app';
import { open } from '../../testing/boards';
import { safeTop } from '../../testing/example-mode';
import { ladder } from '../../testing/example-source';
import { rowsOf } from '../../testing/stored-rows';
import { TestGame } from '../../testing/test-game';
import { ResultSaver } from '../add-ons/records/result-saver';
import { isOpen } from '../core/engine/cell';
import { LEVELS } from '../core/engine/levels';
import { MODE_VARIANTS } from '../core/variants/mode-table';
import { GameSource, SOURCE_VARIANTS } from '../core/variants/source-table';

// The one entry that each needs. In the game's own tables it would also give them their types.
Object.assign(MODE_VARIANTS, { 'safe-top': safeTop });
Object.assign(SOURCE_VARIANTS, { ladder });
const SOURCE = {
  kind: 'ladder',
  step: 3,
  spec: LEVELS.intermediate,
  mode: 'safe-top',
} as unknown as GameSource;

/** A game in which a top-row mine has been clicked, and the mode has yet to answer. */
async function waitingGame() {
  const game = await TestGame.open(SOURCE, open(15, 15));
  const mine = game.live.position.layout!.indexOf(1);
  game.workers.slow = true;
  game.store.play({ kind: 'open', cell: mine }, 1000);
  return { game, mine, worker: game.workers.started.at(-1)! };
}

describe('a new mode on a new source', () => {
  it('is played, saved, resumed and ranked', async () => {
    const { game, mine, worker } = await waitingGame();
    await worker.answer();
    expect([game.store.status(), game.live.position.layout![mine]]).toEqual(['playing', 0]);
    game.store.close();
    await eventually(async () => expect(await rowsOf('saves')).toMatchObject([{ extent: [3, 0] }]));

    const resumed = await TestGame.open(SOURCE);
    expect(resumed.live.origin.source).toEqual({ kind: 'ladder', step: 3 });
    expect(isOpen(resumed.live.position.cells[mine])).toBe(true);
    resumed.store.togglePause(0);
    const result = firstValueFrom(
      resumed.injector.get(ResultSaver).results$.pipe(filter(({ rank }) => !!rank)),
    );
    resumed.win();
    expect(await result).toMatchObject({
      rank: 1,
      summary: { leaderboard: 'intermediate/safe-top' },
    });
  });

  it('makes the moves that came while it thought in order, at their own times', async () => {
    const { game, mine, worker } = await waitingGame();
    game.store.play({ kind: 'mark', cell: 100 }, 1100);
    game.store.play({ kind: 'mark', cell: 100 }, 1200);
    expect([game.store.phase(), game.live.log.moves.length]).toEqual(['live', 1]);
    await worker.answer();
    expect(game.live.log.moves.slice(1)).toEqual([
      { kind: 'open', cell: mine, wasSaved: true, at: 1000 },
      { kind: 'mark', cell: 100, at: 1100 },
      { kind: 'mark', cell: 100, at: 1200 },
    ]);
  });

  it('keeps a waiting move through a pause', async () => {
    const { game, mine, worker } = await waitingGame();
    game.store.pause(2000);
    await worker.answer();
    expect([game.store.phase(), isOpen(game.live.position.cells[mine])]).toEqual(['paused', true]);
  });

  it('drops a waiting move with its game', async () => {
    const { game, worker } = await waitingGame();
    game.store.restart();
    await worker.answer();
    expect([worker.terminated, game.live.log.moves]).toEqual([true, []]);
  });
});
