import fc from 'fast-check';
import { BOARD_F, gameOf, mark, open } from '../../../../testing/boards';
import { challengeOf, dataOf } from '../../../../testing/challenges';
import { check } from '../../../../testing/seeded';
import { apply } from '../../engine/apply';
import { FLAG, canOpen } from '../../engine/cell';
import { deal } from '../../engine/deal';
import { Game, Rules, firstPosition } from '../../engine/game';
import { layoutToHex } from '../../engine/layout';
import { LEVELS, LOGIC_LEVELS } from '../../engine/levels';
import { CellMove, Move, NoteMove } from '../../engine/move';
import { seededRandom } from '../../engine/random';
import { statisticsOf } from '../../engine/statistics/statistics';
import { MODES } from '../../variants/mode-table';
import { fixed, golomb, lettersOf } from './bits';
import { Challenge } from './challenge';
import { MAX_DATA_LENGTH, readChallenge, seal, writeChallenge } from './challenge-link';

const ERRORS = ['no-challenge', 'cut-short', 'damaged', 'newer', 'too-long', 'not-won'];
const WIN = challengeOf(gameOf(BOARD_F, open(2, 2), mark(0, 0), open(4, 1)));
const DATA = dataOf(WIN);
const LINK = `https://example.org/games/race#${DATA}`;

type Step = CellMove | NoteMove;

/** Makes those of the steps that don't end the game, and then opens what is left. */
function wonGame(rules: Rules, seed: string, steps: Step[], gaps: number[]): Game {
  const layout = deal(rules, 'classic', 0, seededRandom(seed));
  const game: Game = { version: 1, id: '', rules, layout: layoutToHex(layout), moves: [] };
  const moves: Move[] = [];
  let position = firstPosition(game);
  const play = (step: Step): void => {
    position = apply(position, step);
    moves.push({ ...step, at: (moves.at(-1)?.at ?? 0) + gaps[moves.length % gaps.length] });
  };
  for (const step of steps) if (!/won|lost/.test(apply(position, step).status)) play(step);
  for (const [cell, mine] of layout.entries()) {
    if (!mine && position.cells[cell] === FLAG) play({ kind: 'mark', cell });
    if (!mine && canOpen(position.cells[cell])) play({ kind: 'open', cell });
  }
  return { ...game, moves };
}

const side = fc.oneof({ arbitrary: fc.integer({ min: 1, max: 12 }), weight: 9 }, fc.constant(30));
const anyChallenge: fc.Arbitrary<Challenge> = fc.tuple(side, side).chain(([rows, cols]) => {
  const click = {
    kind: fc.constantFrom('open', 'mark', 'chord'),
    cell: fc.integer({ min: -1, max: rows * cols - 1 }),
  };
  const step: fc.Arbitrary<Step> = fc.oneof(
    fc.record(click),
    fc.record({ ...click, afterMark: fc.constant(true) }),
    fc.record({ kind: fc.constantFrom('pause', 'hint') }),
    fc.record({ kind: fc.constant('question-marks'), on: fc.boolean() }),
  );
  const rules = fc.record({
    rows: fc.constant(rows),
    cols: fc.constant(cols),
    mines: fc.nat(rows * cols - 1),
    mode: fc.constantFrom(...MODES),
    logic: fc.constantFrom(undefined, ...LOGIC_LEVELS),
    questionMarks: fc.boolean(),
  });
  const gaps = fc.array(fc.oneof(fc.nat(2000), fc.nat()), { minLength: 1 });
  return fc.record({
    game: fc
      .tuple(rules, fc.string(), fc.array(step, { size: 'medium' }), gaps)
      .map((parts) => challengeOf(wonGame(...parts)).game),
    name: fc.string({ unit: 'grapheme', maxLength: 32 }),
    attempt: fc.integer({ min: 1 }),
    isPractice: fc.boolean(),
  });
});

describe('a challenge link', () => {
  it('carries any won game whole', () => {
    check(
      fc.property(anyChallenge, (challenge) => {
        expect(readChallenge(dataOf(challenge))).toEqual({ value: challenge });
      }),
    );
  });

  it('gives the same game or a named error, whichever character changes', () => {
    const character = fc.string({ unit: 'grapheme-ascii', maxLength: 1 });
    check(
      fc.property(anyChallenge, fc.nat(), character, (challenge, place, typed) => {
        const data = dataOf(challenge);
        const index = place % data.length;
        const read = readChallenge(data.slice(0, index) + typed + data.slice(index + 1));
        if ('value' in read) expect(read.value).toEqual(challenge);
        else expect(ERRORS).toContain(read.error);
      }),
    );
  });

  it('gives a won game or a named error when the checksum is changed to match', () => {
    const letter = fc.constantFrom(...'AQgw_-9b');
    check(
      fc.property(anyChallenge, fc.nat(), letter, (challenge, place, typed) => {
        const body = [...dataOf(challenge).slice(4, -7)];
        body[place % body.length] = typed;
        const read = readChallenge(seal(body.join('')));
        if ('value' in read) expect(statisticsOf(read.value.game).result).toBe('won');
        else expect(['damaged', 'not-won']).toContain(read.error);
      }),
    );
  });

  it('holds 400 scattered Expert clicks up to 4 s apart, and the longest Chinese name, in 2,000 characters', () => {
    const gaps = fc.array(fc.integer({ min: 2048, max: 4000 }), { minLength: 400, maxLength: 400 });
    check(
      fc.property(fc.string(), gaps, (seed, times) => {
        const rules: Rules = { ...LEVELS.expert, mode: 'classic', questionMarks: true };
        const scattered = times.map((time): Step => ({ kind: 'open', cell: (time * 7919) % 480 }));
        const { moves, ...game } = wonGame(rules, seed, [], times);
        const wasted = scattered.slice(moves.length).map((step) => ({ ...step, kind: 'chord' }));
        const clicks = [...wasted, ...moves] as Move[];
        let at = 0;
        const timed = clicks.map((click, index) => ({ ...click, at: (at += times[index]) }));
        const challenge = challengeOf({ ...game, moves: timed }, { name: '𠮷'.repeat(32) });
        const link = `https://${'a'.repeat(80)}.example.org/race#${dataOf(challenge)}`;
        expect(statisticsOf(challenge.game)).toMatchObject({ result: 'won', clicks: 400 });
        expect(link.length).toBeLessThanOrEqual(2000);
      }),
      10,
    );
  });

  it('still reads a link of version 1', () => {
    expect(readChallenge('100yChQpEFkYYAAChKGwAQ_oLfo0a08far')).toEqual({ value: WIN });
  });

  it.each([
    ['alone', LINK],
    ['without its address', `#${DATA}`],
    ['before a full stop', `${LINK}.`],
    ['in brackets', `(<${LINK}>)!`],
    ['in a message', `Beat #1 at 9:30! ${LINK} and tell me-how_it goes`],
    ['in Chinese with no spaces', `来比一局：${LINK}，等你。`],
    ['wrapped and quoted', LINK.replace(/.{17}/g, '$&\r\n> ')],
    ['with invisible breaks', LINK.replace(/.{9}/g, '$&\u200b\u00ad')],
    ['with encoded breaks', LINK.replace(/.{33}/g, '$&%0D%0A%E2%80%8B')],
    ['with Markdown’s escapes', LINK.replace(/[#_-]/g, '\\$&')],
    ['percent-encoded throughout', LINK.replace(/./g, (c) => `%${c.charCodeAt(0).toString(16)}`)],
    [
      'inside two redirectors',
      `/l?u=${encodeURIComponent(`/?to=${encodeURIComponent(LINK)}`)}&a=1`,
    ],
    ['with a tracker’s query', LINK.replace('#', '/?from=groupmessage#')],
    ['after its shortened copy', `[${LINK.slice(0, 40)}…](${LINK})`],
  ])('is read %s', (_, text) => {
    expect(readChallenge(text)).toEqual({ value: WIN });
  });

  it('is cut short wherever it is cut', () => {
    for (let end = 1; end < DATA.length; end++) {
      expect(readChallenge(`/race#${DATA.slice(0, end)}…`)).toEqual({ error: 'cut-short' });
    }
  });

  const endlessName = fixed(1, 7) + fixed(1, 7) + fixed(0, 6) + golomb(0) + golomb(2 ** 50);
  it.each([
    ['no-challenge', 'https://example.org/play/expert'],
    ['no-challenge', '2 of us are playing'],
    ['no-challenge', ''],
    ['newer', `/race#3${DATA.slice(1)}`],
    ['damaged', LINK.toLowerCase()],
    ['damaged', seal(lettersOf(endlessName))],
    ['not-won', dataOf(challengeOf(gameOf(BOARD_F, open(2, 2), open(0, 0))))],
    ['too-long', seal('A'.repeat(MAX_DATA_LENGTH))],
    ['too-long', LINK + ' '.repeat(200_000)],
  ])('is refused as %s (%#)', (error, text) => {
    expect(readChallenge(text)).toEqual({ error });
  });

  it('is not made for a game that it could not be read back from', () => {
    const moves = Array.from({ length: 30_000 }, () => WIN.game.moves[0]);
    expect(writeChallenge(challengeOf({ ...WIN.game, moves }))).toEqual({ error: 'too-long' });
  });
});
