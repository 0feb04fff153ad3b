import { gameOf } from '../../../../testing/boards';
import { errorOf, recordingOf } from '../../../../testing/read-replay';
import { utf8 } from '../../../../testing/replay-files';
import { writeMbf } from './mbf';

const GAME = gameOf(['..*', '*..']);

describe('MBF', () => {
  it('writes the width, the height, the count and each column and row', () => {
    expect([...writeMbf(GAME)]).toEqual([3, 2, 0, 2, 2, 0, 0, 1]);
  });

  it.each([
    ['bytes', writeMbf(GAME)],
    ['hex', utf8('0302000202000001')],
    ['spaced hex with a BOM and CRLF', utf8('\ufeff03 02 00 02\r\n02 00 00 01\r\n')],
    ['a list in hex', utf8('0x03, 0x02, 0x00, 0x02, 0X02, 0x00, 0x00, 0x01')],
    ['hex in UTF-16', Buffer.from('\ufeff03 02 00 02 02 00 00 01', 'utf16le')],
  ])('reads %s as a game with no moves', (_, bytes) => {
    expect(recordingOf(bytes)).toMatchObject({
      format: 'mbf',
      game: { rules: { rows: 2, cols: 3, mines: 2 }, layout: GAME.layout, moves: [] },
    });
  });

  it('names a board that is cut short', () => {
    expect(errorOf(writeMbf(GAME).subarray(0, 7))).toEqual({ cause: 'cut-short', format: 'mbf' });
  });

  it('has no board to write until the mines are laid', () => {
    expect(() => writeMbf({ ...GAME, layout: null })).toThrow('must be laid');
  });
});
