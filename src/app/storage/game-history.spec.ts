import { TestBed } from '@angular/core/testing';
import { firstValueFrom } from 'rxjs';
import { startApp } from '../../testing/app';
import { FROZEN_V1 } from '../../testing/frozen-v1';
import { finish, putRow, refuse, winOf } from '../../testing/stored-rows';
import { GameHistory } from './game-history';
import { FinishedGames } from './finished-games';

const { summaries, logs } = FROZEN_V1;

async function historyOf(ids: readonly string[]): Promise<GameHistory> {
  await startApp();
  for (const [endedAt, id] of ids.entries()) {
    await TestBed.inject(FinishedGames).finish(
      { ...summaries[0], id, endedAt },
      { ...logs[0], id },
    );
  }
  return TestBed.inject(GameHistory);
}

describe('GameHistory', () => {
  it('reads every game once, whatever its id, newest first', async () => {
    const ids = ['c', '4', ' ', '8', '3f', 'ff', '7f', '扫', 'bf', 'Z'];
    const games = await firstValueFrom((await historyOf(ids)).all());
    expect(games.map(({ id }) => id)).toEqual(ids.toReversed());
  });

  it('does not bring back a game that was deleted while its loss was being judged', async () => {
    const history = await historyOf(['a']);
    await history.remove('a');
    await history.storeFacts(new Map([['a', { loss: 'forced-guess' as const }]]));
    expect(await firstValueFrom(history.all())).toEqual([]);
  });

  it('gives nothing to undo for a game that is gone already', async () => {
    const history = await historyOf(['a']);
    const removed = await Promise.all([history.remove('a'), history.remove('a')]);
    expect(removed.map((game) => game?.log?.id)).toEqual(['a', undefined]);
  });
});

describe('the newest games', () => {
  const history = () => TestBed.inject(GameHistory);
  const readAll = () => firstValueFrom(history().all());
  const newest = async () => (await history().newest()).map(({ id }) => id);
  const gameAt = (endedAt: number, id = `${endedAt}`) => winOf(id, 1000, { endedAt });

  beforeEach(async () => {
    await startApp();
    for (let at = 100; at < 160; at++) await putRow('summaries', gameAt(at));
  });

  it('are unknown until the history has been read, and are then its start', async () => {
    await finish(gameAt(200));
    expect(await newest()).toEqual([]);
    const all = await readAll();
    expect(await history().newest()).toEqual(all.slice(0, 49));
  });

  it('follow games that end, go and come back', async () => {
    const removed = await history().remove('159');
    await readAll();
    await finish(gameAt(200), gameAt(5), gameAt(201, '157'));
    await history().remove('158');
    await history().restore(removed!);
    const shown = await history().newest();
    expect(shown.map(({ endedAt }) => endedAt).slice(0, 4)).toEqual([201, 200, 159, 157]);
    expect(shown).toEqual((await readAll()).slice(0, shown.length));
  });

  it('keep a game that ends while the history is being read', async () => {
    await Promise.all([readAll(), Promise.resolve().then(() => finish(gameAt(200)))]);
    expect((await newest())[0]).toBe('200');
  });

  it('are forgotten when a game can’t be noted', async () => {
    await readAll();
    refuse(Storage.prototype, 'setItem', 'QuotaExceededError');
    await finish(gameAt(200));
    expect(await newest()).toEqual([]);
  });
});
