import { recordingOf } from '../../../../testing/read-replay';
import {
  FILE_EVENTS,
  FILE_MOVES,
  evfFile,
  u16,
  utf8,
  zeros,
} from '../../../../testing/replay-files';
import { OFF_GRID } from '../../engine/grid';

describe('EVF', () => {
  it('counts time from the first release, and scales the path to its cell size', () => {
    const events = FILE_EVENTS.map(
      ([ms, code, x, y], index) => [index ? ms + 80 : 0, code, 2 * x, 2 * y] as const,
    );
    const { game, path } = recordingOf(evfFile(4, { events, cellSize: 32 }));
    expect(game.moves).toEqual(FILE_MOVES);
    expect(path.slice(0, 6)).toEqual([0, 70, 54, 250, 24, 8]);
  });

  it('works out the buttons of flags, "both down" and flips', () => {
    const events = [
      [0, 8, 24, 8],
      [0, 10, 70, 54],
      [10, 10, 70, 54],
      [20, 'lc', 40, 40],
      [30, 9, 40, 40],
      [40, 11, 40, 40],
      [50, 'lr', 40, 40],
      [60, 12, 20, 20],
      [70, 12, 20, 20],
    ] as const;
    expect(recordingOf(evfFile(3, { events })).game.moves).toEqual([
      { kind: 'mark', cell: 1, at: 0 },
      { kind: 'open', cell: 28, at: 0 },
      { kind: 'chord', cell: 18, at: 30 },
      { kind: 'chord', cell: 9, at: 60 },
    ]);
  });

  it('keeps the stand-in for "off the board" out of the path', () => {
    const events = [...FILE_EVENTS.slice(0, 2), [5, 'lc', 128, 128], [9, 'lr', 128, 128]] as const;
    const { game, path } = recordingOf(evfFile(4, { events }));
    expect(game.moves[1]).toEqual({ kind: 'open', cell: OFF_GRID, at: 9 });
    expect(path).toEqual([0, 70, 54]);
  });

  it.each([
    ['a change of state', [81, 0, 93, 0]],
    ['a cell change of two 16-bit offsets', [100, 0, ...u16(3), ...u16(-1)]],
    ['a cell change of two bytes', [111, 0, 3, 1]],
    ['a number metric', [200, 0, ...u16(10_000), ...zeros(8)]],
    ['a text metric', [201, 0, ...u16(10_000), ...utf8('text'), 0]],
  ])('passes over %s', (_, extra) => {
    expect(recordingOf(evfFile(4, { extra })).game.moves).toEqual(FILE_MOVES);
  });

  it('reads a converted name in the encoding that the file names', () => {
    const name = [0xa4, 0xfd, 0xa4, 0x70, 0xa9, 0xfa];
    expect(recordingOf(evfFile(4, { name, convertedFrom: 'big5' })).player).toBe('王小明');
  });

  it('reads a converted name that was rewritten in UTF-8', () => {
    const file = evfFile(4, { name: utf8('王小明'), convertedFrom: 'gbk' });
    expect(recordingOf(file).player).toBe('王小明');
  });

  it.each([
    [4, 'opening'],
    [5, 'no-guess'],
    [10, 'classic'],
  ])('takes mode %i as %s', (mode, ours) => {
    expect(recordingOf(evfFile(3, { mode })).game.rules.mode).toBe(ours);
  });
});
