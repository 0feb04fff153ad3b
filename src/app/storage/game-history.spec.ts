import { TestBed } from '@angular/core/testing';
import { firstValueFrom } from 'rxjs';
import { startApp } from '../../testing/app';
import { FROZEN_V1 } from '../../testing/frozen-v1';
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
