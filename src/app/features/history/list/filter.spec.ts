import { FROZEN_V1 } from '../../../../testing/frozen-v1';
import { matches, readQuery } from './filter';

describe('the history’s filter', () => {
  it('reads values as people type them', () => {
    expect(
      readQuery({ level: ' Ｅxpert ', mode: '', result: ['WON', 'won'], sort: '-Time' }),
    ).toEqual({
      filter: { level: 'expert', mode: 'all', result: 'won', early: 'all', program: 'all' },
      sort: '-time',
      wrong: [],
    });
  });

  it('hands back a wrong or a contradictory value, and keeps the rest', () => {
    expect(
      readQuery({ level: 'hard', mode: 'daily', result: ['won', 'lost'], sort: 'luck' }),
    ).toMatchObject({
      filter: { level: 'all', mode: 'daily', result: 'all' },
      sort: '-date',
      wrong: [
        { name: 'level', value: 'hard' },
        { name: 'result', value: 'won, lost' },
        { name: 'sort', value: 'luck' },
      ],
    });
  });

  it.each([
    [{}, [true, true, true]],
    [{ level: 'beginner', result: 'won' }, [true, false, true]],
    [{ level: 'custom' }, [false, false, false]],
    [{ early: '3' }, [true, false, true]],
    [{ mode: 'daily' }, [false, false, true]],
    [{ mode: 'no-guess' }, [false, false, false]],
  ])('%j picks its games', (query, picked) => {
    const { filter } = readQuery(query);
    expect(FROZEN_V1.summaries.map((game) => matches(filter, game))).toEqual(picked);
  });

  it.each([
    [{ program: 'minesweeper ARBITER' }, [false, true, true, false]],
    [{ program: 'Metasweeper' }, [false, false, false, true]],
    [{ program: 'Here' }, [true, false, false, false]],
    [{ level: 'beginner' }, [true, true, true, true]],
  ])('%j picks among games from files, on 8 × 8', (query, picked) => {
    const [own] = FROZEN_V1.summaries;
    const added = ['Minesweeper Arbiter 0.49', 'Minesweeper Arbiter 0.52.3', '元3.1.9'].map(
      (program) => ({ ...own, rows: 8, cols: 8, program }),
    );
    expect([own, ...added].map((game) => matches(readQuery(query).filter, game))).toEqual(picked);
  });

  it('keeps a game that was left one click past the early ones', () => {
    const left = { ...FROZEN_V1.summaries[1], result: 'abandoned' } as const;
    const { filter } = readQuery({ early: '5' });
    expect([5, 6].map((clicks) => matches(filter, { ...left, clicks }))).toEqual([false, true]);
  });
});
