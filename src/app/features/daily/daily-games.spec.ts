import { TestBed } from '@angular/core/testing';
import { filter, firstValueFrom } from 'rxjs';
import { eventually } from '../../../testing/app';
import { BOARD_F, open } from '../../../testing/boards';
import { TestGame, drawn } from '../../../testing/test-game';
import { GameResult, ResultSaver } from '../../add-ons/records/result-saver';
import { UndoOffer } from '../../add-ons/undo/undo-offer';
import { LEVELS } from '../../core/engine/levels';
import { summaryOf } from '../../core/records/summary-of';
import { GameSource } from '../../core/variants/source-table';
import { LiveGame } from '../../game';
import { Translator } from '../../i18n/translator';
import { FinishedGames } from '../../storage/finished-games';
import { KnownBoards } from '../../storage/known-boards';
import { DailyRecord } from './daily-record';
import { dailyReport } from './daily-report';

const HOUR_MS = 3_600_000;
const daily = (date = '2026-12-25', spec = LEVELS.beginner): GameSource => ({
  kind: 'daily',
  spec,
  date,
});

function ending(game: TestGame, end = () => game.win()): Promise<GameResult> {
  const { results$ } = game.injector.get(ResultSaver);
  const result = firstValueFrom(results$.pipe(filter(({ standing }) => standing !== undefined)));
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
  const { summary, standing } = await ending(game);
  const streak = TestBed.inject(DailyRecord).streakMadeBy(summary);
  return dailyReport(TestBed.inject(Translator).t, summary, standing!, streak).split('\n');
}

describe('a daily’s shared result', () => {
  it('is short for a clean first try', async () => {
    expect(await reportOfWin(await TestGame.open(daily(), open(0, 0)))).toEqual([
      'Minesweeper daily 2026-12-25, Beginner',
      'Won in 2.000 s.',
      'Streak: 1 day.',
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
      'Attempt 2.',
      'With hints on an earlier attempt.',
    ]);
  });

  it('counts no try at another of the day’s boards, nor one that opened nothing', async () => {
    const game = await TestGame.open(daily('2026-12-25', LEVELS.intermediate), open(0, 0));
    await lose(game);
    await game.show(daily());
    game.store.restart();
    game.play(open(0, 0));
    expect((await ending(game)).standing).toMatchObject({ attempt: 1, help: undefined });
  });

  it('claims no streak for a past day’s board', async () => {
    const report = await reportOfWin(await TestGame.open(daily('2026-12-24'), open(0, 0)));
    expect(report.slice(2)).toEqual(['Played on another day.']);
  });

  it('belongs to the day of its first cell, however long it was paused', async () => {
    const game = await TestGame.open(daily(), open(0, 0));
    game.store.pause(game.clock.now());
    game.clock.ms += 50 * HOUR_MS;
    game.store.togglePause(game.clock.now());
    expect(await reportOfWin(game)).toContain('Streak: 1 day.');
  });
});

describe('one memory of boards', () => {
  const raceOn = ({ log, origin }: LiveGame): GameSource => ({
    ...{ kind: 'race', spec: LEVELS.beginner, layout: log.layout!, start: origin.start },
    rival: { name: 'Ada', timeMs: 9000, key: 'ada' },
  });

  it('makes a race on the daily a second try, and its win the day’s', async () => {
    const game = await TestGame.open(daily(), open(0, 0));
    await lose(game);
    await game.show(raceOn(game.live));
    game.play(open(0, 0));
    expect(await reportOfWin(game)).toEqual(
      expect.arrayContaining(['Attempt 2.', 'Streak: 1 day.']),
    );
    await game.show(daily());
    expect(game.store.status()).toBe('won');
    game.store.restart();
    game.play(open(0, 0));
    expect(await reportOfWin(game)).toContain('Attempt 3.');
  });

  it('tells of a loss that was taken back and finished with a hint', async () => {
    const game = await TestGame.open(daily(), open(0, 0));
    await lose(game);
    const log = { ...game.live.log, moves: game.live.log.moves.slice(0, -1) };
    await game.show({ kind: 'practice', spec: LEVELS.beginner, layout: log.layout!, log });
    game.store.noteHint();
    await ending(game);
    await game.show(daily());
    game.store.restart();
    game.play(open(0, 0));
    expect((await reportOfWin(game)).slice(2, 5)).toEqual([
      'Attempt 3.',
      'Had seen the board before.',
      'With hints on an earlier attempt.',
    ]);
  });

  it('tells of a look at tomorrow’s board', async () => {
    const game = await TestGame.open(daily('2026-12-26'));
    game.clock.ms += 24 * HOUR_MS;
    await game.show(daily('2026-12-26'));
    game.play(open(0, 0));
    expect(await reportOfWin(game)).toContain('Had seen the board before.');
  });

  it('counts the tries that version 2 stored', async () => {
    const game = await TestGame.open(daily());
    const log = {
      ...game.live.log,
      id: 'old',
      moves: [{ kind: 'hint', at: 0 } as const],
      path: [],
    };
    const old = { ...summaryOf(game.live, 0, ''), id: 'old', version: 2 } as const;
    await TestBed.inject(FinishedGames).finish(old, log);
    game.play(open(0, 0));
    expect((await ending(game)).standing).toMatchObject({ attempt: 2, help: 'earlier' });
  });

  it.each<GameSource>([drawn(BOARD_F), { kind: 'seed', spec: LEVELS.beginner, seed: 'a' }])(
    'makes a repeat of a $kind link a retry, after a reload too',
    async (source) => {
      expect((await lose(await TestGame.open(source, open(1, 1)))).summary.unranked).not.toBe(
        'retry',
      );
      const { summary, standing } = await ending(await TestGame.open(source, open(1, 1)));
      expect([summary.unranked, standing?.attempt]).toEqual(['retry', 2]);
      const stored = () => TestBed.inject(FinishedGames).summary(summary.id);
      await eventually(async () => expect(await stored()).toEqual(summary));
    },
  );

  it('takes a game that Undo brought back for the same try', async () => {
    const game = await TestGame.open(daily(), open(0, 0));
    game.clock.ms += 60_000;
    game.store.restart();
    game.injector.get(UndoOffer).undo();
    game.store.togglePause(game.clock.now());
    const { summary, standing } = await ending(game);
    expect(standing?.attempt).toBe(1);
    const events = await TestBed.inject(KnownBoards).eventsAt(game.live.log);
    expect(events).toMatchObject([{ kind: 'try', gameId: summary.id }]);
  });
});

it('opens the marked cell though it has a flag', async () => {
  const game = await TestGame.open(daily());
  const cell = game.live.origin.start!;
  game.store.play({ kind: 'mark', cell }, 0);
  game.store.play({ kind: 'open', cell: (cell + 1) % 81 }, 0);
  expect(game.live.position.cells[cell]).toBe(0);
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
      game.clock.ms += 1000;
      game.store.restart();
      expect(game.live).toMatchObject({ log: { layout, moves: [] }, origin: { start } });
      game.play(open(0, 0));
      wins.push((await ending(game)).summary.id);
    }
    const reloaded = await TestGame.open(daily());
    expect(await firstValueFrom(reloaded.injector.get(ResultSaver).recalled$)).toMatchObject({
      summary: { id: wins[0] },
      standing: { attempt: 2 },
    });
  });
});
