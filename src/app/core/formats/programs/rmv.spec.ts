import { errorOf, recordingOf } from '../../../../testing/read-replay';
import { FILE_EVENTS, FILE_MOVES, rmvFile } from '../../../../testing/replay-files';

describe('RMV', () => {
  it('adds up small moves', () => {
    expect(recordingOf(rmvFile(2)).path.slice(9, 15)).toEqual([600, 22, 15, 700, 20, 20]);
  });

  it('places the early flags, at any cell size', () => {
    const events = FILE_EVENTS.map(
      ([ms, code, x, y]) => [ms, code, 1.5 * x, Math.floor(1.5 * y)] as const,
    );
    const { game } = recordingOf(rmvFile(2, { events, cellSize: 24, flags: [7, 6] }));
    expect(game.moves).toEqual([{ kind: 'mark', cell: 55, at: 0 }, ...FILE_MOVES]);
  });

  it('calls a whole file damaged when its events have no end', () => {
    const bytes = rmvFile(1);
    expect(errorOf(bytes.with(-6, 1))).toEqual({ cause: 'damaged', part: 'events', format: 'rmv' });
  });
});
