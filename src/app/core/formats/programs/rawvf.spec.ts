import { errorOf, recordingOf } from '../../../../testing/read-replay';
import { FILE_MOVES, rawvfText, utf8 } from '../../../../testing/replay-files';
import { statisticsOf } from '../../engine/statistics/statistics';

const CLEAN = rawvfText().replace(': Player', ': 王嘉');
const read = (text: string) => recordingOf(utf8(text));
const withHeader = (line: string) => CLEAN.replace('Marks: Off', line);
const withEvents = (...lines: string[]) => rawvfText({ events: [] }) + lines.join('\n');
const START = ['0.00 lc (70 54)', '0.00 lr (70 54)'];

describe('RAWVF', () => {
  const [beforeName, afterName] = CLEAN.split('王嘉').map(utf8);
  it.each([
    ['a BOM', utf8(`\ufeff${CLEAN}`)],
    ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16()],
    ['GB18030', [...beforeName, 0xcd, 0xf5, 0xbc, 0xce, ...afterName]],
    ['CRLF', utf8(CLEAN.replaceAll('\n', '\r\n'))],
    ['CR', utf8(CLEAN.replaceAll('\n', '\r'))],
    ['capitals', utf8(CLEAN.toUpperCase())],
    ['small letters', utf8(CLEAN.toLowerCase())],
    ['blank lines', utf8(`\n${CLEAN.replaceAll('\n', '\n \n\n')}`)],
    ['stray spaces', utf8(CLEAN.replace(/[\n:()]/g, ' $&\t '))],
    ['tabs', utf8(CLEAN.replaceAll(' ', '\t'))],
    ['no-break spaces', utf8(CLEAN.replaceAll(' ', '\u00a0'))],
    ['decimal commas', utf8(CLEAN.replaceAll('.', ','))],
    ['no final newline', utf8(CLEAN.trimEnd())],
    ['no Events line', utf8(CLEAN.replace('Events:\n', ''))],
    ['cells and held buttons', utf8(CLEAN.replace(/\(.*\)/g, '9 9 $& (lr)'))],
    ['other lines', utf8(CLEAN.replace('Events:', '$&\n0.000 start\nnumber0 1 1\n0.0 sx 3\nwon'))],
  ])('reads a file with %s as a clean one', (_, bytes) => {
    const { game, path, player } = recordingOf(bytes);
    const clean = read(CLEAN);
    expect({ ...game, id: '' }).toEqual({ ...clean.game, id: '', moves: FILE_MOVES });
    expect([path, player]).toEqual([clean.path, '王嘉']);
  });

  it.each(['Marks: On', 'QuestionMarks: on'])('takes "%s"', (line) => {
    expect(read(withHeader(line)).game.rules.questionMarks).toBe(true);
  });

  it('counts the mines of a file that has no Mines line', () => {
    expect(read(CLEAN.replace('Mines: 10', '')).game.rules).toEqual(read(CLEAN).game.rules);
  });

  it.each([
    ['SuperClick: On', { result: 'won', left: 1, chords: 1 }],
    ['superclick：1', { result: 'won', left: 1, chords: 1 }],
    ['SuperClick: Off', { result: 'unfinished', left: 2, chords: 0 }],
  ])('plays a left click on a number with "%s"', (line, figures) => {
    const board = ['Width: 3', 'Height: 1', line, 'Board:', '*00'];
    const clicks = ['0 lc (24 8)', '0 lr (24 8)', '1 rc (8 8)', '1 rr (8 8)'];
    const { game } = read([...board, ...clicks, '2 lc (24 8)', '2 lr (24 8)'].join('\n'));
    expect(statisticsOf(game)).toMatchObject(figures);
  });

  it.each(['SuperFlag', 'ElmarTechnique', 'NonoMouse', 'Autoflag', 'Lawnmower', 'Lives'])(
    'declines %s by name, unless it is off',
    (name) => {
      for (const value of ['On', '3']) {
        const error = errorOf(utf8(withHeader(`${name.toUpperCase()}: ${value}`)));
        expect(error).toEqual({ cause: 'other-switch', switch: name, format: 'rawvf' });
      }
      for (const value of ['Off', '0']) {
        expect(read(withHeader(`${name}: ${value}`)).game.moves).toEqual(FILE_MOVES);
      }
    },
  );

  it('finds cells by the square size', () => {
    expect(read(withHeader('SquareSize: 32')).game.moves[0]).toMatchObject({ cell: 10 });
  });

  it('holds the clock at 0 before the start, and never lets it step back', () => {
    const early = ['-0.376 rc (2 2)', '-0.317 rr (2 2)'];
    const late = ['2.438 mv (2 2)', '2.435 mt (0 0)'];
    expect(read(withEvents(...early, ...START, ...late)).game.moves).toEqual([
      { kind: 'mark', cell: 0, at: 0 },
      { kind: 'open', cell: 28, at: 0 },
      { kind: 'question-marks', on: true, at: 2438 },
    ]);
  });

  it('reads a file that stops mid-game up to its last whole line', () => {
    const { game } = read(withEvents(...START, '0.99 mv (38 69)', '1.50 rc (3 1'));
    expect(game.moves.slice(1)).toEqual([{ kind: 'pause', at: 990 }]);
  });

  it.each([
    [withHeader('Level: Marathon'), { cause: 'other-rules', rules: 'marathon' }],
    [withHeader('Mode: cheat'), { cause: 'other-rules', rules: 'cheat' }],
    [withHeader('SuperClick: perhaps'), { cause: 'damaged', part: 'header' }],
    [withHeader('SquareSize: 0'), { cause: 'damaged', part: 'header' }],
    [CLEAN.replace('Width: 8', 'Width: wide'), { cause: 'damaged', part: 'header' }],
    [CLEAN.replace('Board:', ''), { cause: 'damaged', part: 'header' }],
    [CLEAN.replace('Mines: 10', 'Mines: 9'), { cause: 'damaged', part: 'board' }],
    [CLEAN.replace('0*0', '0*'), { cause: 'damaged', part: 'board', line: 8 }],
    [CLEAN.replace('(24 8)', '(24'), { cause: 'damaged', part: 'events', line: 19 }],
    [withHeader('MinesLaid: No').replaceAll('*', '0'), { cause: 'damaged', part: 'board' }],
    [CLEAN.slice(0, 40), { cause: 'cut-short' }],
    [CLEAN.slice(0, 110), { cause: 'cut-short' }],
  ])('refuses case %#', (text, fault) => {
    expect(errorOf(utf8(text))).toEqual({ ...fault, format: 'rawvf' });
  });
});
