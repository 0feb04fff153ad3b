import { winOf } from '../../../testing/stored-rows';
import { GameResult } from '../records/result-saver';
import { titleOf } from './result-words';

describe('titleOf', () => {
  it.each([
    ['won', undefined, 'result.won'],
    ['won', 5001, 'result.won'],
    ['won', 5000, 'result.cleared'],
    ['won', 4999, 'result.cleared'],
    ['lost', 4999, 'result.lost'],
  ] as const)('titles a game %s in 5000 ms against %s as %s', (result, timeMs, title) => {
    const rival = timeMs && { name: 'Ada', timeMs, key: 'k' };
    const summary = winOf('own', 5000, { result, rival });
    expect(titleOf((key) => key, { summary } as GameResult)).toBe(title);
  });
});
