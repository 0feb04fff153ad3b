import { TestBed } from '@angular/core/testing';
import { range } from 'es-toolkit';
import { eventually } from '../../../../../testing/app';
import { BOARD_F, gameOf, open } from '../../../../../testing/boards';
import { failReads } from '../../../../../testing/failing-reads';
import { FROZEN_V1 } from '../../../../../testing/frozen-v1';
import { putRow, rowsOf } from '../../../../../testing/stored-rows';
import { Trainee, storeLosses } from '../../../../../testing/trainee';
import { GameHistory } from '../../../../storage/game-history';

const LINK = '/train/mistakes';
const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

const lostAt = (id: string, col: number) => ({ ...gameOf(BOARD_F, open(2, 2), open(4, col)), id });
const unlucky = (count: number) =>
  range(count).map((n) => ({ ...gameOf(BOARD_F, open(1, 1), open(0, 0)), id: `unlucky ${n}` }));

async function visitWith(...games: Parameters<typeof storeLosses>): Promise<Trainee> {
  const trainee = await Trainee.start();
  await storeLosses(...games);
  await trainee.goTo(LINK);
  return trainee;
}

async function answerLast(trainee: Trainee, how: 'right' | 'wrong'): Promise<void> {
  await trainee.answer(how);
  await trainee.press('Next position');
  await trainee.sees('The next position comes back on');
  await eventually(async () => expect(await rowsOf('progress')).not.toEqual([]));
}

describe('the page of mistakes', () => {
  it('tells a player without games what will come here', async () => {
    await (await Trainee.at(LINK)).sees('Play some games.');
  });

  it('asks the newest mistake first, with the cursor on it', async () => {
    const trainee = await visitWith(lostAt('new', 2), lostAt('old', 0));
    await trainee.sees('You opened a provable mine at row 5, column 3.');
    expect(trainee.store.cursor()).toBe(22);
    await trainee.answer('right');
    await trainee.press('Next position');
    await trainee.sees('You opened a provable mine at row 5, column 1.');
  });

  it('says so while games cannot be read, and then finds them', async () => {
    const trainee = await Trainee.start();
    await storeLosses(lostAt('game', 2));
    const recover = failReads();
    await trainee.goTo(LINK);
    await trainee.sees('can’t be read right now');
    recover();
    await trainee.sees('row 5, column 3');
  });

  it('asks a mistake once, however many games repeat it', async () => {
    await answerLast(await visitWith(lostAt('first', 2), lostAt('again', 2)), 'right');
    expect(await rowsOf('progress')).toHaveLength(1);
  });

  it('reads games stored in format 1', async () => {
    const trainee = await Trainee.start();
    for (const store of ['summaries', 'logs'] as const) {
      for (const row of FROZEN_V1[store]) await putRow(store, row);
    }
    await trainee.goTo(LINK);
    await trainee.sees('You opened a provable mine at row 8, column 8.');
  });

  it('brings a miss back in ten minutes', async () => {
    await answerLast(await visitWith(lostAt('game', 2)), 'wrong');
    await (await Trainee.at(LINK, 9 * MINUTE)).sees('Nothing to review');
    await (await Trainee.at(LINK, 10 * MINUTE)).sees('row 5, column 3');
  });

  it('brings a right answer back in days, and then in more', async () => {
    await answerLast(await visitWith(lostAt('game', 2)), 'right');
    await (await Trainee.at(LINK, DAY)).sees('Nothing to review');
    await answerLast(await Trainee.at(LINK, 4 * DAY), 'right');
    await (await Trainee.at(LINK, 8 * DAY)).sees('Nothing to review');
    await (await Trainee.at(LINK, 60 * DAY)).sees('row 5, column 3');
  });

  it('forgets the mistake of a deleted game', async () => {
    await answerLast(await visitWith(lostAt('game', 2)), 'wrong');
    await TestBed.inject(GameHistory).remove('game');
    await (await Trainee.at(LINK, DAY)).sees('Play some games.');
  });

  describe('with a long history', () => {
    function countLogsRead(): () => number {
      const logs = jest.spyOn(GameHistory.prototype, 'logs');
      return () => logs.mock.calls.flatMap(([ids]) => ids).length;
    }

    it('reviews only as far back as the first mistake', async () => {
      const logsRead = countLogsRead();
      await (await visitWith(lostAt('game', 2), ...unlucky(60))).question();
      expect(logsRead()).toBe(8);
    });

    it('reviews faultless games once, and notices an older game imported among them', async () => {
      await (await visitWith(...unlucky(60))).sees('hold no needless guess');
      await eventually(async () => expect(await rowsOf('progress')).toHaveLength(1));
      const logsRead = countLogsRead();
      await (await Trainee.at(LINK)).sees('hold no needless guess');
      expect(logsRead()).toBe(0);
      await (await visitWith(lostAt('imported', 2))).sees('row 5, column 3');
    });
  });
});
