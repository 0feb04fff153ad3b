import { eventually } from '../../testing/app';
import { BOARD_F, gameOf, mark, open } from '../../testing/boards';
import { LiveGame, linkTo } from '../../testing/test-game';
import { refuse, rowsOf } from '../../testing/stored-rows';
import { LEVELS } from '../core/engine/levels';
import { PlayLink } from './links/addresses';

const EXPERT: PlayLink = { spec: LEVELS.expert };
const BEGINNER: PlayLink = { spec: LEVELS.beginner };

/** An Expert game with a flag and an open cell, 7.5 seconds in. */
async function midGame() {
  const game = await LiveGame.open(EXPERT, mark(0, 0), open(8, 8));
  game.clock.ms = 7500;
  return game;
}

function expectWaiting(game: LiveGame, picture: string[]) {
  expect([game.store.phase(), game.round.bankedMs]).toEqual(['paused', 7500]);
  expect(game.picture).toEqual(picture);
}

describe('an unfinished game', () => {
  it('comes back paused after a crash, with its cells, marks and time', async () => {
    const game = await midGame();
    game.play(mark(0, 0));
    await eventually(async () =>
      expect(await rowsOf('saves')).toMatchObject([{ elapsedMs: 7500 }]),
    );
    const { picture } = game;
    expectWaiting(await LiveGame.open(EXPERT), picture);
  });

  it.each([
    ['another level', BEGINNER],
    ['another mode', { ...EXPERT, mode: 'opening' as const }],
    ['a seed', { ...EXPERT, seed: 'a' }],
  ])('waits while %s is played', async (_, other) => {
    const game = await midGame();
    const { picture } = game;
    await game.rounds.show(other, true);
    expect(game.store.status()).toBe('ready');
    game.play(open(4, 4));
    game.clock.ms = 60_000;
    await game.rounds.show(EXPERT, true);
    expectWaiting(game, picture);
  });

  it('waits through Exit even when storage is blocked', async () => {
    refuse(indexedDB, 'open', 'SecurityError');
    const game = await midGame();
    const { picture } = game;
    game.rounds.leave();
    await game.rounds.show(EXPERT, true);
    expectWaiting(game, picture);
  });

  it.each([
    ['given up', (game: LiveGame) => game.rounds.restart()],
    ['won', (game: LiveGame) => game.win()],
  ])('is not resumed once %s', async (_, end) => {
    const game = await midGame();
    end(game);
    await eventually(async () => expect(await rowsOf('saves')).toEqual([]));
    await game.rounds.show(EXPERT, true);
    expect([game.store.phase(), game.store.status()]).toEqual(['live', 'ready']);
  });
});

describe('Rounds', () => {
  it('shows the last link asked for, though an earlier one takes longer', async () => {
    const game = await LiveGame.open(BEGINNER);
    const daily = { spec: LEVELS.intermediate, daily: '2026-12-25' };
    await Promise.all([game.rounds.show(daily, true), game.rounds.show(EXPERT, true)]);
    expect(game.round.game.rules).toMatchObject(LEVELS.expert);
  });

  it('keeps the mines for a retry, and not for a new game', async () => {
    const game = await midGame();
    const { id, layout } = game.round.game;
    game.rounds.retry();
    expect(game.round).toMatchObject({ game: { layout, moves: [] }, origin: { start: 248 } });
    expect(game.round.game.id).not.toBe(id);
    game.rounds.restart();
    expect([game.round.game.layout, game.round.origin.known]).toEqual([null, undefined]);
  });

  it('restarts the board of a link that fixes it, and never calls that board no-guess', async () => {
    const game = await LiveGame.open({ ...linkTo(BOARD_F), mode: 'no-guess' }, open(0, 0));
    game.rounds.restart();
    expect(game.round.game).toMatchObject({
      layout: '80000a0',
      moves: [],
      rules: { mode: 'classic' },
    });
  });

  it('follows a link’s marks without changing the setting', async () => {
    const game = await LiveGame.open({ ...BEGINNER, marks: false }, mark(0, 0), mark(0, 0));
    expect([game.picture[0], game.settings.questionMarks()]).toEqual(['.........', true]);
  });

  it('goes on from an earlier game’s moves and time for practice', async () => {
    const game = await LiveGame.open(BEGINNER);
    game.rounds.preparePractice(gameOf(BOARD_F, open(1, 1), mark(0, 0)), 'practice');
    await game.rounds.show(linkTo(BOARD_F), true);
    expect(game.picture.slice(0, 2)).toEqual(['F....', '.1...']);
    expect(game.round).toMatchObject({ bankedMs: 1000, origin: { known: 'practice' } });
  });
});
