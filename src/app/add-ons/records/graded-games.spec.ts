import { eventually, startApp } from '../../../testing/app';
import { open } from '../../../testing/boards';
import { TestGame } from '../../../testing/test-game';
import { bruteForceGrade } from '../../../testing/weakest-reasoning';
import { LEVELS } from '../../core/engine/levels';
import { summaryOf } from '../../core/records/summary-of';
import { dealingOf, originOf } from '../../core/variants/origin';
import { GameSource } from '../../core/variants/source-table';
import { gradeOf } from '../result/board-grade';

const spec = LEVELS.beginner;
const HARD = { mode: 'no-guess', logic: 'hard' } as const;

async function begin(source: GameSource) {
  const game = await TestGame.open(source, open(4, 4));
  await eventually(() => expect(game.store.status()).toBe('playing'));
  return game;
}

describe('a graded game', () => {
  it.each<[string, GameSource, object]>([
    ['a level', { kind: 'level', spec }, HARD],
    ['a link with a mode', { kind: 'level', spec, mode: 'no-guess' }, { mode: 'no-guess' }],
    ['a seed', { kind: 'seed', spec, seed: 's' }, { mode: 'no-guess' }],
    ['the daily board', { kind: 'daily', spec, date: '2026-12-25' }, { mode: 'no-guess' }],
  ])('takes the preferred grade only where no link decides: %s', (_, source, dealing) => {
    expect(dealingOf(source, HARD)).toStrictEqual(dealing);
  });

  it('has a slot of its own, which keeps its seed', () => {
    const source = { kind: 'seed', spec, seed: 's', mode: 'no-guess' } as const;
    const [ungraded, graded] = [source, { ...source, ...HARD }].map((link) => originOf(link, HARD));
    expect(ungraded.slot).toBe('no-guess 9x9 10 s');
    expect(graded).toMatchObject({ slot: 'no-guess/hard 9x9 10 s', source: { seed: 's' } });
  });

  it('is dealt at its grade, and places on that leaderboard', async () => {
    const game = await begin({ kind: 'level', spec, ...HARD });
    expect(bruteForceGrade(spec, game.live.position.layout!, 40)).toBe('hard');
    game.win();
    expect(summaryOf(game.live, 0, '')).toMatchObject({
      ...HARD,
      leaderboard: 'beginner/no-guess/hard',
    });
  });

  it('stays the preferred kind after a reload', async () => {
    new TestGame(await startApp()).settings.prefer(HARD);
    const game = await TestGame.open({ kind: 'level', spec });
    expect(game.live.log.rules).toMatchObject(HARD);
  });
});

describe('gradeOf', () => {
  it('grades a no-guess board that was dealt with no grade, and no other mode', async () => {
    const { live } = await begin({ kind: 'seed', spec, seed: 'a', mode: 'no-guess' });
    expect(gradeOf(live)).toBe(bruteForceGrade(spec, live.position.layout!, 40));
    const other = await begin({ kind: 'seed', spec, seed: 'a', mode: 'opening' });
    expect(gradeOf(other.live)).toBeUndefined();
  });
});
