import { TestBed } from '@angular/core/testing';
import { eventually, startApp } from '../../../testing/app';
import { mark, open } from '../../../testing/boards';
import { rowsOf } from '../../../testing/stored-rows';
import { TestGame, level } from '../../../testing/test-game';
import { LEVELS } from '../../core/engine/levels';
import { UndoOffer } from './undo-offer';
import { UnfinishedGames } from '../saving/unfinished-games';

const EXPERT = level(LEVELS.expert);

/** The game, with its offer and the time on the clock of each game abandoned from now on. */
function watch(game: TestGame) {
  const abandoned: number[] = [];
  game.store.on('abandoned').subscribe((event) => abandoned.push(event.game.bankedMs));
  return { game, offer: game.injector.get(UndoOffer), abandoned };
}

async function restartedAfter(ms: number) {
  const watched = watch(await TestGame.open(EXPERT, mark(0, 0), open(8, 8)));
  const { game } = watched;
  const { picture } = game;
  game.store.moveCursor(77);
  game.clock.ms = ms;
  game.store.restart();
  return { ...watched, picture };
}

async function reloadAt(ms: number) {
  await eventually(async () =>
    expect(await rowsOf('saves')).toMatchObject([{ discardedAt: expect.any(Number) as number }]),
  );
  const watched = watch(new TestGame(await startApp()));
  watched.game.clock.ms = ms;
  await watched.game.show(EXPERT);
  return watched;
}

describe('Undo', () => {
  it('is not offered for a game under ten seconds, which is abandoned at once', async () => {
    const { offer, abandoned } = await restartedAfter(9999);
    expect([offer.isOpen(), abandoned]).toEqual([false, [9999]]);
  });

  it('brings a game of ten seconds back paused, through any number of quick restarts', async () => {
    const { game, offer, abandoned, picture } = await restartedAfter(10_000);
    game.store.restart();
    game.play(open(3, 3));
    game.clock.ms += 500;
    game.store.restart();
    offer.undo();
    expect([game.store.phase(), game.store.cursor(), game.picture]).toEqual([
      'paused',
      77,
      picture,
    ]);
    expect([game.live.bankedMs, offer.isOpen(), abandoned]).toEqual([10_000, false, [500]]);
    await eventually(async () =>
      expect(await rowsOf('saves')).toMatchObject([{ origin: { slot: 'classic 16x30 99' } }]),
    );
  });

  it('lapses when the next game is as long, and abandons the old one once', async () => {
    const { game, offer, abandoned } = await restartedAfter(60_000);
    game.play(open(3, 3));
    game.clock.ms += 10_000;
    game.store.tick();
    game.store.tick();
    expect([offer.isOpen(), abandoned]).toEqual([false, [60_000]]);
    await eventually(async () =>
      expect(await rowsOf('saves')).toMatchObject([{ id: game.live.log.id }]),
    );
  });

  it('waits while another level is shown, and is no unfinished game', async () => {
    const { game, offer } = await restartedAfter(60_000);
    await game.show(level(LEVELS.beginner));
    expect([offer.isOpen(), await TestBed.inject(UnfinishedGames).list()]).toEqual([false, []]);
    await game.show(EXPERT);
    expect([offer.isOpen(), game.store.status()]).toEqual([true, 'ready']);
  });

  it('outlasts a reload', async () => {
    const { picture } = await restartedAfter(60_000);
    const { game, offer, abandoned } = await reloadAt(70_000);
    await eventually(() => expect(offer.isOpen()).toBe(true));
    offer.undo();
    expect([game.picture, abandoned]).toEqual([picture, []]);
  });

  it('is over the next day, when the game counts as abandoned', async () => {
    await restartedAfter(60_000);
    const { offer, abandoned } = await reloadAt(86_400_000);
    await eventually(async () =>
      expect([abandoned, await rowsOf('saves')]).toEqual([[60_000], []]),
    );
    expect(offer.isOpen()).toBe(false);
  });
});
