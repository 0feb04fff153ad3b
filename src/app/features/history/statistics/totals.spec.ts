import { FROZEN_V1 } from '../../../../testing/frozen-v1';
import { LEVELS } from '../../../core/engine/levels';
import { GameSummary } from '../../../storage/schema';
import { bestsOf, fairWinsByBoard, lossCounts, totalsOf } from './totals';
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
    expect(totalsOf(games)).toEqual({ played: results.length, won, streak, bestStreak });
  });
});

describe('bests', () => {
  it.each(['link', 'seed', 'daily', 'retry', 'practice', 'file', 'hint'] as const)(
    'leave out a win that is unranked by %s',
    (unranked) => expect(fairWinsByBoard(played({ unranked }, { result: 'lost' }))).toEqual([]),
  );

  it('never mix boards, and count custom and cleared wins', () => {
    const boards = fairWinsByBoard(
      played(
        { mines: 11, unranked: 'custom' },
        { ...LEVELS.expert, unranked: 'cleared' },
        {},
        { mines: 12, unranked: 'custom' },
        {},
      ),
    );
    expect(boards.map(({ key, wins }) => [key, wins.length])).toEqual([
      ['9x9x10', 2],
      ['16x30x99', 1],
      ['9x9x12', 1],
      ['9x9x11', 1],
    ]);
  });

  it('go to the earlier of two equal games', () => {
    const [fast, busy] = [{ timeMs: 1000 }, { timeMs: 2000, solvedBbbv: 30 }];
    const { time, speed } = bestsOf(fairWinsByBoard(played({}, fast, busy, fast, busy))[0]);
    expect([time.id, speed.id]).toEqual(['1', '2']);
  });
});

describe('lossCounts', () => {
  it('counts stored verdicts, new ones, and games that have none', () => {
    const lost = { result: 'lost' } as const;
    const games = played({}, { ...lost, loss: 'forced-guess' }, lost, lost);
    expect(lossCounts(games, new Map([['2', 'provable-mine']]))).toEqual({
      'first-click': 0,
      'forced-guess': 1,
      'needless-guess': 0,
      'provable-mine': 1,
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
