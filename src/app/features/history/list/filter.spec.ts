import { FROZEN_V1 } from '../../../../testing/frozen-v1';
import { matches, readFilter } from './filter';

describe('the history’s filter', () => {
  it('reads values as people type them', () => {
    expect(readFilter({ level: ' Ｅxpert ', mode: '', result: ['WON', 'won'] })).toEqual({
      filter: { level: 'expert', mode: 'all', result: 'won' },
      wrong: [],
    });
  });

  it('hands back a wrong or a contradictory value, and keeps the rest', () => {
    expect(readFilter({ level: 'hard', mode: 'daily', result: ['won', 'lost'] })).toEqual({
      filter: { level: 'all', mode: 'daily', result: 'all' },
      wrong: [
        { name: 'level', value: 'hard' },
        { name: 'result', value: 'won, lost' },
      ],
    });
  });

  it.each([
    [{}, [true, true, true]],
    [{ level: 'beginner', result: 'won' }, [true, false, true]],
    [{ level: 'custom' }, [false, false, false]],
    [{ mode: 'daily' }, [false, false, true]],
    [{ mode: 'no-guess' }, [false, false, false]],
  ])('%j picks its games', (query, picked) => {
    const { filter } = readFilter(query);
    expect(FROZEN_V1.summaries.map((game) => matches(filter, game))).toEqual(picked);
  });
});
