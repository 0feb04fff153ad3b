import { TestBed } from '@angular/core/testing';
import { filter, firstValueFrom } from 'rxjs';
import { open } from '../../../testing/boards';
import { TestGame } from '../../../testing/test-game';
import { LEVELS } from '../../core/engine/levels';
import { Translator } from '../../i18n/translator';
import { GameSource } from '../../core/variants/origin';
import { GameResult, ResultSaver } from '../../add-ons/records/result-saver';
import { dailyReport } from './daily-report';

const HOUR_MS = 3_600_000;
const daily = (date = '2026-12-25', spec = LEVELS.beginner): GameSource => ({
  kind: 'daily',
  spec,
  date,
});

function ending(game: TestGame, end = () => game.win()): Promise<GameResult> {
  const { results$ } = game.injector.get(ResultSaver);
  const result = firstValueFrom(results$.pipe(filter(({ attempt }) => attempt !== undefined)));
  game.clock.ms += 2000;
  end();
  return result;
}

const lose = (game: TestGame): Promise<GameResult> =>
  ending(game, () => {
    const cell = game.live.position.layout!.findIndex(Boolean);
    game.store.play({ kind: 'open', cell }, game.clock.now());
  });

async function reportOfWin(game: TestGame): Promise<string[]> {
  const result = await ending(game);
  return dailyReport(TestBed.inject(Translator).t, result.summary, result, 'LINK').split('\n');
}

describe('a daily’s shared result', () => {
  it('is short for a clean first try', async () => {
    expect(await reportOfWin(await TestGame.open(daily(), open(0, 0)))).toEqual([
      'Minesweeper daily 2026-12-25, Beginner',
      'Won in 2.000 s.',
      'Streak: 1 day.',
      'LINK',
    ]);
  });

  it.each([
    ['was given up at once', 1000],
    ['Undo could still bring back', 60_000],
  ])('tells of a try with a hint that %s', async (_, ms) => {
    const game = await TestGame.open(daily(), open(0, 0));
    game.store.noteHint();
    game.clock.ms += ms;
    game.store.restart();
    game.play(open(0, 0));
    expect((await reportOfWin(game)).slice(2, 4)).toEqual([
      'Try number 2.',
      'With hints on an earlier try.',
    ]);
  });

  it('counts no try at another of the day’s boards, nor one that opened nothing', async () => {
    const game = await TestGame.open(daily('2026-12-25', LEVELS.intermediate), open(0, 0));
    await lose(game);
    await game.show(daily());
    game.store.restart();
    game.play(open(0, 0));
    expect(await ending(game)).toMatchObject({ attempt: 1, help: undefined });
  });

  it('claims no streak for a past day’s board', async () => {
    const report = await reportOfWin(await TestGame.open(daily('2026-12-24'), open(0, 0)));
    expect(report.slice(2)).toEqual(['Played on another day.', 'LINK']);
  });

  it('belongs to the day of its first cell, however long it was paused', async () => {
    const game = await TestGame.open(daily(), open(0, 0));
    game.store.pause(game.clock.now());
    game.clock.ms += 50 * HOUR_MS;
    game.store.togglePause(game.clock.now());
    expect(await ending(game)).toMatchObject({ streak: 1, summary: { startedDay: '2026-12-25' } });
  });
});

describe('opening a finished daily', () => {
  it('shows its loss, then its first win, and New deals the same board again', async () => {
    const game = await TestGame.open(daily(), open(0, 0));
    const { layout } = game.live.log;
    const { start } = game.live.origin;
    await lose(game);
    await game.show(daily());
    expect(game.store.status()).toBe('lost');

    const wins = [];
    for (let tries = 0; tries < 2; tries++) {
      game.store.restart();
      expect(game.live).toMatchObject({ log: { layout, moves: [] }, origin: { start } });
      game.play(open(0, 0));
      wins.push((await ending(game)).summary.id);
    }
    const reloaded = await TestGame.open(daily());
    expect(await firstValueFrom(reloaded.injector.get(ResultSaver).recalled$)).toMatchObject({
      summary: { id: wins[0] },
      attempt: 2,
    });
  });
});
