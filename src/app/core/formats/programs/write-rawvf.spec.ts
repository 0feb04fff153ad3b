import * as fc from 'fast-check';
import { BOARD_F, gameOf, mark, open } from '../../../../testing/boards';
import { recordingOf } from '../../../../testing/read-replay';
import { utf8 } from '../../../../testing/replay-files';
import { check } from '../../../../testing/seeded';
import { apply } from '../../engine/apply';
import { Game, firstPosition, lastPosition } from '../../engine/game';
import { CellMove, Move, NoteMove, isCellMove } from '../../engine/move';
import { isFinished } from '../../engine/position';
import { pathLength } from '../../engine/statistics/figures';
import { statisticsOf } from '../../engine/statistics/statistics';
import { MOUSE_IDLE, reduceMouse } from '../../input/mouse';
import { MODES } from '../../variants/mode-table';
import { writeMbf } from './mbf';
import { writeRawvf } from './write-rawvf';

const readBack = (game: Game, path: number[] = [], player?: string) =>
  recordingOf(utf8(writeRawvf({ game, path, player })));

const cell = fc.integer({ min: -1, max: 19 });
const mouseInput = fc.record({
  type: fc.constantFrom('down', 'up'),
  button: fc.constantFrom('left', 'right', 'right', 'middle'),
  cell,
  shift: fc.constantFrom(false, false, true),
});
const directMove = fc.record({ kind: fc.constantFrom('open', 'mark', 'chord'), cell });
const note = fc.oneof(
  fc.record({ kind: fc.constantFrom('pause', 'hint') }),
  fc.record({ kind: fc.constant('question-marks'), on: fc.boolean() }),
);
const coordinate = fc.integer({ min: -20, max: 100 });

/** A game on 4 × 5 cells, played by the mouse alone or by `other` moves too. */
const liveGames = (other: fc.Arbitrary<CellMove | NoteMove>) =>
  fc
    .record({
      marks: fc.array(fc.constantFrom(...'......*'), { minLength: 20, maxLength: 20 }),
      rules: fc.record({ mode: fc.constantFrom(...MODES), questionMarks: fc.boolean() }),
      steps: fc.array(
        fc.tuple(
          fc.oneof(mouseInput, mouseInput, mouseInput, other),
          fc.nat(1500),
          coordinate,
          coordinate,
        ),
        { maxLength: 60, size: 'max' },
      ),
    })
    .map(({ marks, rules, steps }) => {
      const drawn = gameOf(marks.join('').match(/.{5}/g)!);
      const game = { ...drawn, rules: { ...drawn.rules, ...rules }, moves: [] as Move[] };
      const path: number[] = [];
      let [position, mouse, at] = [firstPosition(game), MOUSE_IDLE, 0];
      for (const [step, wait, x, y] of steps) {
        if (isFinished(position)) break;
        if (position.status !== 'ready') at += wait;
        path.push(at, x, y);
        if ('type' in step) mouse = reduceMouse(mouse, step);
        const move = 'type' in step ? mouse.move : step;
        if (!move) continue;
        game.moves.push({ ...move, at });
        position = apply(position, move);
      }
      return { game, path };
    });

describe('writeRawvf', () => {
  it('writes a header, the board, and clicks where the pointer was', () => {
    const game = gameOf(['.*.'], open(0, 0), mark(0, 1));
    const [header, rest] = writeRawvf({ game, path: [0, 3, 4] }).split('Board:\n');
    expect(header).toContain('Level: Custom\nWidth: 3\nHeight: 1\nMines: 1\nMarks: On\n');
    expect(rest.split('\n')).toEqual([
      ...['0*0', 'Events:', '0.000 mv 1 1 (3 4)', '0.000 lc 1 1 (3 4)', '0.000 lr 1 1 (3 4)'],
      ...['1.000 rc 2 1 (24 8)', '1.000 rr 2 1 (24 8)', ''],
    ]);
  });

  it('gives back every click of a mouse game', () => {
    check(
      fc.property(liveGames(note), ({ game, path }) => {
        const { moves } = readBack(game, path).game;
        expect(moves.filter(isCellMove)).toEqual(game.moves.filter(isCellMove));
      }),
    );
  });

  it('gives back the rules, board, moves and statistics, whatever mix of inputs played', () => {
    const clicksOf = ({ moves }: Game) =>
      moves.filter(isCellMove).map(({ kind, cell, at }) => [kind, cell, at]);
    const essence = (game: Game) => [
      { ...game.rules, questionMarks: undefined },
      game.layout,
      clicksOf(game),
      statisticsOf(game),
      lastPosition(game).cells,
    ];
    check(
      fc.property(liveGames(fc.oneof(directMove, note)), ({ game, path }) => {
        expect(essence(readBack(game, path).game)).toEqual(essence(game));
        if (game.moves.every(({ kind }) => kind !== 'question-marks')) {
          expect(readBack(game, path).game.rules).toEqual(game.rules);
        }
        expect(recordingOf(writeMbf(game)).game.layout).toBe(game.layout);
      }),
    );
  });

  it('keeps the length of the path through pauses and keys, and gives a touch game none', () => {
    check(
      fc.property(liveGames(fc.oneof(directMove, note)), ({ game, path }) => {
        fc.pre(game.moves.length > 0);
        expect(readBack(game, path).pathLength).toBe(pathLength(path));
        expect(readBack(game).pathLength).toBeNull();
      }),
    );
  });

  it.each([
    ['no flag comes off', 'mark off', 'On', 0],
    ['they change before the first flag comes off', 'mark off mark', 'Off', 0],
    ['they change and change back', 'mark mark mark off mark on mark', 'On', 0],
    ['flags come off under both settings', 'mark mark mark off mark mark', 'On', 1],
  ])('switches question marks only if it must, when %s', (_, steps, header, switches) => {
    const moves = steps.split(' ').map((step): Move => {
      const at = 0;
      if (step === 'mark') return { kind: 'mark', cell: 1, at };
      return { kind: 'question-marks', on: step === 'on', at };
    });
    const game = { ...gameOf(['.*.']), moves };
    const text = writeRawvf({ game, path: [] });
    expect(text).toContain(`Marks: ${header}\n`);
    expect(text.split(' mt ')).toHaveLength(switches + 1);
    expect(lastPosition(readBack(game).game).cells).toEqual(lastPosition(game).cells);
  });

  it('gives back a game whose mines are not laid yet', () => {
    const game = { ...gameOf(BOARD_F, mark(1, 1)), layout: null };
    expect({ ...readBack(game).game, id: game.id }).toEqual(game);
  });

  it.each([
    ['王嘉宁', '王嘉宁'],
    ['ë', 'ë'],
    ['a\r\nBoard:\nMines: 1', 'a Board: Mines: 1'],
    ['', undefined],
  ])('gives back the name %j', (player, expected) => {
    expect(readBack(gameOf(BOARD_F), [], player).player).toBe(expected);
  });
});
