import { TestBed } from '@angular/core/testing';
import { eventually, startApp } from '../../../testing/app';
import { BOARD_F, DrawnMove, chord, gameOf, mark, open, play } from '../../../testing/boards';
import { TestGame, drawn } from '../../../testing/test-game';
import { liveGameOf } from '../../game';
import { Language } from '../../i18n/language';
import { Translator } from '../../i18n/translator';
import { Announcer } from './announcer';
import { speakAround, speakJump, speakOverlaps, speakRow, speakStatus } from './speak-board';
import { speakMove } from './speak-move';
import type { Voice } from './voice';

type Speech = (voice: Voice) => string[];

/** In full, then in brief. */
async function hear(speech: Speech, language?: Language) {
  await startApp({ language });
  const translator = TestBed.inject(Translator);
  return [false, true].map((brief) => translator.join(speech({ t: translator.t, brief })));
}

function lastOf(...moves: DrawnMove[]): Speech {
  const game = gameOf(BOARD_F, ...moves);
  return (voice) =>
    speakMove(
      voice,
      liveGameOf(game, { slot: '', source: { kind: 'level' } }),
      moves.at(-1)!(game.rules),
    );
}

const WRONG_CHORD = [open(1, 1), mark(0, 1), chord(1, 1)];
const FLAGGED = play(BOARD_F, open(2, 2), mark(4, 0));

describe('speakMove', () => {
  it.each<[DrawnMove[], string, string?]>([
    [[open(2, 2)], 'Opened 21 cells. 1 safe cell left.', 'Opened 21 cells.'],
    [[open(1, 1)], 'Opened 1 cell: 1. 21 safe cells left.', '1.'],
    [[mark(0, 0)], 'Flagged. 2 mines left.', 'Flagged.'],
    [[mark(0, 0), mark(0, 0)], 'Question mark. 3 mines left.', 'Question mark.'],
    [[mark(0, 0), mark(0, 0), mark(0, 0)], 'Mark removed. 3 mines left.', 'Mark removed.'],
    [[open(2, 2), mark(4, 0), chord(3, 1)], 'Needs 2 flags, has 1.'],
    [[open(1, 1), chord(1, 1)], 'Needs 1 flag, has 0.'],
    [[mark(0, 0), open(0, 0)], 'Flagged, so it stays covered.'],
    [[open(1, 1), open(1, 1)], 'Already open.'],
    [[chord(1, 1)], 'Only an open number can chord.'],
    [[open(2, 2), chord(2, 2)], 'Nothing left to open around this cell.'],
    [[open(9, 9)], ''],
    [[open(2, 2), open(4, 1)], 'You won in 1.000 seconds.'],
    [
      WRONG_CHORD,
      'Game over, you lost. A mine exploded at row 1, column 1. Wrong flag at row 1, column 2.',
    ],
  ])('gives move %# one announcement', async (...[moves, full, brief = full]) => {
    expect(await hear(lastOf(...moves))).toEqual([full, brief]);
  });
});

describe('a chord', () => {
  it('says what it showed when that is a few cells, and otherwise counts them', async () => {
    const spoken = (drawing: string[], ...moves: DrawnMove[]): Speech => {
      const game = gameOf(drawing, ...moves);
      return (voice) =>
        speakMove(
          voice,
          liveGameOf(game, { slot: '', source: { kind: 'level' } }),
          moves.at(-1)!(game.rules),
        );
    };
    expect(
      await hear(spoken(['*.*', '...', '..*', '*..'], open(1, 0), mark(0, 0), chord(1, 0))),
    ).toEqual([
      'Opened 4 cells. 3: right. 2: up right, down right. 1: down. 3 safe cells left.',
      '3: right. 2: up right, down right. 1: down.',
    ]);
    expect((await hear(lastOf(open(1, 1), mark(0, 0), chord(1, 1))))[1]).toBe('Opened 20 cells.');
  });
});

describe('reading the board', () => {
  it.each<[string, Speech, string, string]>([
    [
      'around a number',
      (voice) => speakAround(voice, FLAGGED, 16),
      '2, row 4, column 2. Needs 1 more flag. covered: down, down right. flag: down left. 1: left, right. empty: up left, up, up right.',
      '2. Needs 1 more flag. covered: down, down right. flag: down left.',
    ],
    [
      'around a covered cell',
      (voice) => speakAround(voice, FLAGGED, 21),
      'covered, row 5, column 2. covered: right. flag: left. 2: up. 1: up left, up right.',
      'covered. 2: up. 1: up left, up right.',
    ],
    [
      'the ways on a turned board, as the screen shows them',
      (voice) => speakAround({ ...voice, isTurned: () => true }, FLAGGED, 21),
      'covered, row 2, column 5. covered: down. flag: up. 2: left. 1: up left, down left.',
      'covered. 2: left. 1: up left, down left.',
    ],
    [
      'a number that a jump lands on',
      (voice) => speakJump(voice, FLAGGED, 'number', 15),
      'Has all its flags. covered: down right.',
      'Has all its flags. covered: down right.',
    ],
    [
      'how a number overlaps others, near and far',
      (voice) => speakOverlaps(voice, play(BOARD_F, open(2, 2)), 15),
      'Needs 1 more flag. The 2, right, needs 2 and shares 2 cells. Only there: down right. The 1, right 2, needs 1 and shares 1 cell. Only here: down. Only there: down.',
      'Needs 1 more flag. right: needs 2, shares 2. Only there: down right. right 2: needs 1, shares 1. Only here: down. Only there: down.',
    ],
    [
      'that a covered cell has no overlaps',
      (voice) => speakOverlaps(voice, FLAGGED, 21),
      'Only an open number can be compared.',
      'Only an open number can be compared.',
    ],
    [
      'a row',
      (voice) => speakRow(voice, FLAGGED, 3),
      'Row 1: covered; 1; empty, columns 3 to 5.',
      'Row 1: covered; 1; empty, 3 times.',
    ],
    [
      'the status',
      (voice) => speakStatus(voice, FLAGGED, 1),
      '5 × 5, 3 mines. In play. 2 mines left. 1 safe cell left. 1 second.',
      '2 mines left. 1 safe cell left. 1 second.',
    ],
    [
      'a lost board’s wrong flags',
      (voice) => speakStatus(voice, play(BOARD_F, ...WRONG_CHORD), 9),
      '5 × 5, 3 mines. Lost. 2 mines left. 2 safe cells left. 9 seconds. Wrong flag at row 1, column 2.',
      'Lost. 2 mines left. 2 safe cells left. 9 seconds. Wrong flag at row 1, column 2.',
    ],
  ])('says %s', async (_, speech, full, brief) => {
    expect(await hear(speech)).toEqual([full, brief]);
  });
});

describe('in Chinese', () => {
  it.each<[string, Speech]>([
    ['翻开 21 格。还剩 1 个安全格。', lastOf(open(2, 2))],
    ['需要 1 面旗，现有 0 面。', lastOf(open(1, 1), chord(1, 1))],
    ['第 1 行：未翻开；1；第 3 至 5 列是空白。', (voice) => speakRow(voice, FLAGGED, 3)],
  ])('says %s', async (sentences, speech) => {
    expect((await hear(speech, 'zh-Hans'))[0]).toBe(sentences);
  });
});

describe('Announcer', () => {
  it('puts a move, and then a pause, in the live region', async () => {
    const game = await TestGame.open(drawn(BOARD_F), open(2, 2));
    await eventually(() => expect(game.spoken).toBe('Opened 21 cells. 1 safe cell left.'));
    game.store.pause(0);
    await eventually(() => expect(game.spoken).toBe('Paused.'));
  });

  it('names a page before its first words, whichever is asked for first, and only once', async () => {
    const game = await TestGame.open(drawn(BOARD_F));
    const announcer = TestBed.inject(Announcer);
    announcer.introduce('Puzzles');
    announcer.say(() => ['Open a safe cell.']);
    await eventually(() => expect(game.spoken).toBe('Puzzles. Open a safe cell.'));
    announcer.say(() => ['Go.']);
    announcer.introduce('Rush');
    await eventually(() => expect(game.spoken).toBe('Rush. Go.'));
    announcer.say(() => ['Right.']);
    await eventually(() => expect(game.spoken).toBe('Right.'));
  });

  it('carries no words from a closed page into the next one', async () => {
    const game = await TestGame.open(drawn(BOARD_F));
    const announcer = TestBed.inject(Announcer);
    announcer.say(() => ['Flagged.']);
    announcer.leavePage();
    announcer.introduce('History');
    await eventually(() => expect(game.spoken).toBe('History.'));
    announcer.introduce('Daily');
    announcer.leavePage();
    announcer.say(() => ['Paused.']);
    await eventually(() => expect(game.spoken).toBe('Paused.'));
  });
});
