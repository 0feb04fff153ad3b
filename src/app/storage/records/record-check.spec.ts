import { TestBed } from '@angular/core/testing';
import { startApp } from '../../../testing/app';
import { FROZEN_V1 } from '../../../testing/frozen-v1';
import { finish, logOf, putRow, rowsOf, winOf } from '../../../testing/stored-rows';
import { LEVELS } from '../../core/engine/levels';
import { GameSummary } from '../../core/records/schema';
import { RecordCheck } from './record-check';
import { NewRecord } from '../../core/records/ranking';

/** Each has 12 3BV in 20 clicks, unless it says otherwise. */
async function brokenBy(win: GameSummary, ...earlier: GameSummary[]): Promise<NewRecord[]> {
  await finish(...earlier, win);
  return TestBed.inject(RecordCheck).brokenBy(win);
}

const UNLISTED = { leaderboard: undefined };

describe('RecordCheck', () => {
  beforeEach(() => startApp());

  it('gives each margin over the game that held that record', async () => {
    const earlier = [
      winOf('quick', 5000),
      winOf('busy', 12_000, { solvedBbbv: 30, clicks: 60 }),
      winOf('neat', 60_000, { clicks: 16 }),
    ];
    expect(await brokenBy(winOf('new', 4000, { clicks: 12 }), ...earlier)).toEqual([
      { measure: 'time', noFlag: false, margin: 1000 },
      { measure: 'speed', noFlag: false, margin: 0.5 },
      { measure: 'efficiency', noFlag: false, margin: 0.25 },
    ]);
  });

  it.each<[string, Partial<GameSummary>]>([
    ['an equal win', { timeMs: 4000 }],
    ['a better win that was cleared', { timeMs: 3000, ...UNLISTED, unranked: 'cleared' }],
    ['a loss', { ...UNLISTED, result: 'lost' }],
    ['a hinted win', { ...UNLISTED, unranked: 'hint' }],
    ['another level', { ...LEVELS.expert, leaderboard: 'expert/classic' }],
    ['another mode', { mode: 'opening', leaderboard: 'beginner/opening' }],
  ])('finds none after only %s', async (_, changes) => {
    expect(await brokenBy(winOf('new', 4000), winOf('old', 6000, changes))).toEqual([]);
  });

  it('finds none in a win on a known board', async () => {
    const win = winOf('new', 4000, { ...UNLISTED, unranked: 'seed' });
    expect(await brokenBy(win, winOf('old', 6000))).toEqual([]);
  });

  it('keeps records for a custom board', async () => {
    const custom = { ...UNLISTED, mines: 11, unranked: 'custom' } as const;
    const [time] = await brokenBy(winOf('new', 4000, custom), winOf('old', 6000, custom));
    expect(time).toEqual({ measure: 'time', noFlag: false, margin: 2000 });
  });

  it('tells a no-flag record only where it is not an outright one', async () => {
    const earlier = [
      winOf('flags', 1000, { noFlag: false }),
      winOf('bare', 6000, { noFlag: true }),
    ];
    expect(await brokenBy(winOf('new', 4000, { noFlag: true, clicks: 12 }), ...earlier)).toEqual([
      { measure: 'efficiency', noFlag: false, margin: 0.4 },
      { measure: 'time', noFlag: true, margin: 2000 },
      { measure: 'speed', noFlag: true, margin: 1 },
    ]);
  });

  it('reads from their logs whether games of version 1 had flags, and stores that', async () => {
    const flagged = FROZEN_V1.summaries[0];
    await putRow('summaries', flagged);
    await putRow('logs', FROZEN_V1.logs[0]);
    await putRow('summaries', { ...flagged, id: 'bare', timeMs: 4500 });
    await putRow('logs', logOf('bare'));
    await putRow('summaries', { ...flagged, id: 'no-log', timeMs: 4100 });
    expect(await brokenBy(winOf('new', 4000, { noFlag: true }))).toContainEqual({
      measure: 'time',
      noFlag: true,
      margin: 500,
    });
    const stored = (await rowsOf('summaries')) as GameSummary[];
    expect(stored.map(({ noFlag }) => noFlag)).toEqual([false, true, true, undefined]);
  });
});
