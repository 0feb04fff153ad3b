import { FROZEN_V1 } from '../../../../testing/frozen-v1';
import { LEVELS } from '../../../core/engine/levels';
import { bestOf } from '../../../core/records/ranking';
import { GameSummary } from '../../../core/records/schema';
import { categoriesOf, fastestByBbbv, latestForm, lossCounts, totalsOf } from './totals';
import { trendOf } from './trend';

/** Takes games in the order played, and gives them newest first, with their places as ids. */
const played = (...games: Partial<GameSummary>[]): GameSummary[] =>
  games
    .map((game, at) => ({ ...FROZEN_V1.summaries[0], id: `${at}`, endedAt: at, ...game }))
    .reverse();

describe('totalsOf', () => {
  it.each([
    ['', 0, 0, 0],
    ['L', 0, 0, 0],
    ['WWWLWW', 5, 2, 3],
    ['WLWWL', 3, 0, 2],
    ['LWWW', 3, 3, 3],
  ])('counts %p', (results, won, streak, bestStreak) => {
    const games = played(
      ...[...results].map((r) => ({ result: r === 'W' ? 'won' : 'lost' }) as const),
    );
    expect(totalsOf(games)).toMatchObject({ played: results.length, won, streak, bestStreak });
  });

  it('counts an abandoned game as begun, and ends a streak at it', () => {
    expect(totalsOf(played({}, {}, { result: 'abandoned' }, {}))).toEqual({
      ...{ played: 4, won: 3, abandoned: 1, streak: 1, bestStreak: 2 },
    });
  });

  it('finds the wins in the last 100 games', () => {
    const losses = Array<Partial<GameSummary>>(98).fill({ result: 'lost' });
    expect(latestForm(played({}, {}, ...losses, {}))).toMatchObject({ played: 100, won: 2 });
  });
});

describe('bests', () => {
  it.each(['link', 'seed', 'daily', 'retry', 'practice', 'file', 'hint'] as const)(
    'leave out a win that is unranked by %s',
    (unranked) => expect(categoriesOf(played({ unranked }, { result: 'lost' }))).toEqual([]),
  );

  it('never mix boards or modes, and count custom and cleared wins', () => {
    const boards = categoriesOf(
      played(
        { mines: 11, unranked: 'custom' },
        { ...LEVELS.expert, unranked: 'cleared' },
        { mode: 'no-guess', logic: 'hard' },
        { mode: 'no-guess' },
        {},
        { mines: 12, unranked: 'custom' },
        {},
      ),
    );
    expect(boards.map(({ key, wins }) => [key, wins.length])).toEqual([
      ['9x9x10/classic', 2],
      ['9x9x10/no-guess', 1],
      ['9x9x10/no-guess/hard', 1],
      ['16x30x99/classic', 1],
      ['9x9x12/classic', 1],
      ['9x9x11/classic', 1],
    ]);
  });

  it('go to the earlier of two equal games', () => {
    const [fast, busy] = [{ timeMs: 1000 }, { timeMs: 2000, solvedBbbv: 30 }];
    const wins = played({}, fast, busy, fast, busy);
    const best = (measure: 'time' | 'speed') => bestOf(wins, { measure, noFlag: false })?.id;
    expect([best('time'), best('speed')]).toEqual(['1', '2']);
  });

  it('hold the fastest win at each 3BV', () => {
    const wins = played(
      { bbbv: 10, timeMs: 9 },
      { bbbv: 9 },
      { bbbv: 10, timeMs: 8 },
      { bbbv: 10 },
    );
    expect(fastestByBbbv(wins).map(({ id }) => id)).toEqual(['1', '2']);
  });
});

describe('lossCounts', () => {
  it('counts stored verdicts, new ones, and games that have none', () => {
    const lost = { result: 'lost' } as const;
    const games = played({}, { ...lost, loss: 'forced-guess' }, lost, lost);
    expect(lossCounts(games, new Map([['2', { loss: 'provable-mine' }]]))).toEqual({
      'first-click': 0,
      'forced-guess': 1,
      'needless-guess': 0,
      'early-guess': 0,
      'unavoidable-guess': 0,
      'provable-mine': 1,
      unjudged: 1,
    });
  });

  it('judges again a guess that an earlier version called needless', () => {
    const needless = { result: 'lost', loss: 'needless-guess' } as const;
    expect(lossCounts(played(needless, { ...needless, judgedBy: 3 }), new Map())).toMatchObject({
      'needless-guess': 1,
      unjudged: 1,
    });
  });
});

describe('trendOf', () => {
  const wins = played(...[9, 100, 20, 8, 7].map((timeMs) => ({ timeMs })));
  const time = ({ timeMs }: GameSummary) => timeMs;

  it('gives each win a point while there is room, oldest first', () => {
    expect(trendOf(wins, time, 30).map(({ median }) => median)).toEqual([9, 100, 20, 8, 7]);
  });

  it('puts every win in exactly one run', () => {
    expect(trendOf(wins, time, 2)).toEqual([
      { from: 0, to: 1, count: 2, median: 54.5, lowest: 9, highest: 100 },
      { from: 2, to: 4, count: 3, median: 8, lowest: 7, highest: 20 },
    ]);
  });
});
