import { LiveAnnouncer } from '@angular/cdk/a11y';
import { TestBed } from '@angular/core/testing';
import { firstValueFrom } from 'rxjs';
import { eventually } from '../../../testing/app';
import { BOARD_F, mark, open } from '../../../testing/boards';
import { Heard, conclude, playByEar } from '../../../testing/ear-player';
import { TestGame, drawn, level } from '../../../testing/test-game';
import { cellName } from '../../board/cell-label';
import { hadHelp } from '../../core/engine/game';
import { LEVELS } from '../../core/engine/levels';
import { cursorAfter } from '../../core/input/keys';
import { GameSource } from '../../core/variants/source-table';
import { GameKeys } from '../../game';
import { en } from '../../i18n/catalogues/dialogs/en';
import { Translator } from '../../i18n/translator';

/** Its lower rows open at once, which leaves 2 2 1 1 1 under a covered row. */
const WALL = ['**..*', '.....', '.....'];

let game: TestGame;
let said: string[];

async function start(...opening: Parameters<typeof TestGame.open>): Promise<void> {
  game = await TestGame.open(...opening);
  // Whatever the opening moves said goes by first.
  await new Promise((resolve) => setTimeout(resolve));
  said = [];
  jest
    .spyOn(TestBed.inject(LiveAnnouncer), 'announce')
    .mockImplementation((text) => Promise.resolve(void said.push(text as string)));
}

/** The one announcement that follows. */
async function hear(action: () => unknown): Promise<string> {
  said.length = 0;
  await action();
  await eventually(() => expect(said).toHaveLength(1));
  return said[0];
}

function press(key: string, cell = game.store.cursor()): Promise<string> {
  const event = new KeyboardEvent('keydown', { key, shiftKey: /^[A-Z]$/.test(key) });
  return hear(() => game.injector.get(GameKeys).handle(event, cell));
}

describe('F on a number', () => {
  it('flags around it with a mark each, one announcement and no hint', async () => {
    await start(drawn(WALL), open(2, 0), open(0, 2));
    expect(await press('f', 6)).toBe('Flagged up left, up. 1 mine left.');
    expect(game.picture[0]).toBe('FF1..');
    expect(game.live.log.moves.slice(2)).toMatchObject([
      { kind: 'mark', cell: 0 },
      { kind: 'mark', cell: 1 },
    ]);
    expect(hadHelp(game.live.log)).toBe(false);
  });

  it('turns a question mark into a flag, and leaves a flag standing', async () => {
    await start(drawn(WALL), open(2, 0), mark(0, 0), mark(0, 1), mark(0, 1));
    expect(await press('f', 5)).toBe('Flagged up right. 1 mine left.');
    expect(game.picture[0]).toBe('FF...');
  });

  it('says why it flags nothing', async () => {
    await start(drawn(BOARD_F), open(1, 1));
    expect(await press('f', 6)).toBe('Nothing flagged: 1 of 8 cells is a mine.');
    expect(game.live.position.flags).toBe(0);
  });
});

describe('J', () => {
  it('goes to what can be done, either way, and says which', async () => {
    await start(drawn(BOARD_F), open(2, 2), mark(4, 2));
    expect([await press('j', 0), game.store.cursor()]).toEqual(['Can flag. covered: left.', 1]);
    expect([await press('J'), game.store.cursor()]).toEqual(['Can chord. covered: down left.', 17]);
  });

  it('stays put when there is nothing, and says what else to try', async () => {
    await start(drawn(BOARD_F), open(1, 1));
    expect(await press('j', 3)).toMatch(/^Nothing to chord or flag\. N finds/);
    expect(game.store.cursor()).toBe(3);
  });
});

describe('V', () => {
  it('gives the answer that the guide works through', async () => {
    await start(drawn(WALL), open(2, 0));
    game.settings.change({ speech: 'brief' });
    const example = /“(right: .*?)”/.exec(en.rules.twoClues.text)?.[1];
    expect(await press('v', 6)).toContain(example);
    expect(conclude(`Needs 2 more flags. ${example}`)).toEqual({
      mines: [[-1, -1]],
      safe: [[-1, 2]],
    });
  });
});

describe('a change of game', () => {
  const go = (source: GameSource): Promise<string> =>
    hear(async () => {
      const shown = firstValueFrom(game.store.on('started', 'restored'));
      game.store.open(source);
      await shown;
    });

  it('names the level and mode, new or saved, and the daily', async () => {
    await start({ ...level(LEVELS.expert), mode: 'opening' }, open(8, 8));
    expect(await go(level(LEVELS.beginner))).toBe('New game. Beginner, Classic.');
    game.play(mark(0, 0));
    expect(await go({ ...level(LEVELS.expert), mode: 'opening' })).toBe(
      'Expert, Safe opening. Paused.',
    );
    expect(await go(level(LEVELS.beginner))).toBe('Beginner, Classic.');
    expect(await hear(() => game.store.restart())).toBe('New game. Beginner.');
    expect(await go({ kind: 'daily', spec: LEVELS.intermediate, date: '2026-12-25' })).toMatch(
      /^New game\. Daily.*2026-12-25/,
    );
  });
});

it('reads the status of a paused game, and nothing of its board', async () => {
  await start(drawn(BOARD_F), open(2, 2));
  await press('p');
  expect(await press('s', -1)).toMatch(
    /^5 × 5, 3 mines\. Paused\. 3 mines left\. 1 safe cell left\./,
  );
  expect(await hear(() => game.injector.get(GameKeys).run('overlaps', 0))).toBe('Paused.');
});

it('lets a no-guess Expert board be won by the guide’s method alone', async () => {
  await start({ kind: 'seed', seed: 'ear1', spec: LEVELS.expert, mode: 'no-guess' });
  game.settings.change({ speech: 'brief' });
  game.store.moveCursor(3 * 30 + 3);
  const { t } = TestBed.inject(Translator);
  const { won } = await playByEar(async (key, isStep): Promise<Heard> => {
    const step = cursorAfter(LEVELS.expert, game.store.cursor(), { code: key });
    if (step !== undefined) game.store.moveCursor(step);
    const announcement = isStep ? undefined : await press(key);
    return { name: cellName(t, LEVELS.expert, game.store.cursor()), announcement };
  });
  expect([won, game.live.position.status, hadHelp(game.live.log)]).toEqual([true, 'won', false]);
}, 30_000);
