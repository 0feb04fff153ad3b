import { recordingOf } from '../../../../testing/read-replay';
import { FILE_MOVES, avfFile } from '../../../../testing/replay-files';

describe('AVF', () => {
  it('reads the second kind of each release', () => {
    expect(recordingOf(avfFile({ kinds: { lr: 21 } })).game.moves).toEqual(FILE_MOVES);
  });

  it('chords with Shift and with the middle button, past 255 seconds', () => {
    const events = [
      [0, 'lc', 70, 54],
      [0, 'lr', 70, 54],
      [300_000, 'sc', 20, 20],
      [300_010, 'lr', 20, 20],
      [300_020, 'mc', 20, 20],
      [300_030, 'mr', 20, 20],
    ] as const;
    expect(recordingOf(avfFile({ events, kinds: { mr: 193 } })).game.moves.slice(1)).toEqual([
      { kind: 'chord', cell: 9, at: 300_010 },
      { kind: 'chord', cell: 9, at: 300_030 },
    ]);
  });

  it.each([1, 257, 300, 513, 769, 1599])('finds a first event at x = %i', (x) => {
    const events = [
      [0, 'lc', x, 0],
      [0, 'lr', x, 0],
    ] as const;
    const { game } = recordingOf(avfFile({ board: ['.'.repeat(100), '*'.repeat(100)], events }));
    expect(game.moves).toEqual([{ kind: 'open', cell: x >> 4, at: 0 }]);
  });

  it('names the program', () => {
    expect(recordingOf(avfFile()).program).toBe('Minesweeper Arbiter 0.52');
  });
});
