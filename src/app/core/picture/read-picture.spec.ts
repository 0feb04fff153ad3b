import { picture } from '../../../testing/boards';
import { COVERED } from '../engine/cell';
import { seededRandom } from '../engine/random';
import { Pixels } from './pixels';
import { readPicture } from './read-picture';

function pictureOf(
  width: number,
  height: number,
  greyAt: (x: number, y: number) => number,
): Pixels {
  const data = new Uint8ClampedArray(4 * width * height);
  for (let at = 0; at < width * height; at++) {
    data.fill(greyAt(at % width, Math.floor(at / width)), 4 * at, 4 * at + 4);
  }
  return { width, height, data };
}

/** Covered cells of 20 px, 12 across and 9 down, from 30 px in. */
function board(x: number, y: number): number {
  if (x < 30 || y < 30 || x >= 270 || y >= 210) return 240;
  return (x - 30) % 20 < 2 || (y - 30) % 20 < 2 ? 100 : 180;
}

const DIGITS = {
  1: ['..#..', '.##..', '..#..', '..#..', '..#..', '..#..', '.###.'],
  2: ['.###.', '#...#', '....#', '...#.', '..#..', '.#...', '#####'],
  3: ['.###.', '#...#', '....#', '..##.', '....#', '#...#', '.###.'],
};

/** Reads grey cells of `side` px: covered ones have a bevel, and open ones a 1 px line. */
function readDrawn(rows: readonly string[], side: number, dot: number): unknown {
  const greyAt = (x: number, y: number): number => {
    const sign = rows[Math.floor(y / side)]?.[Math.floor(x / side)];
    const [across, down] = [x % side, y % side];
    if (!sign) return 250;
    if (sign === '.') {
      if (Math.max(across, down) >= side * 0.9) return 150;
      return Math.min(across, down) < side * 0.1 ? 255 : 230;
    }
    if (!across || !down) return 160;
    const digit = DIGITS[Number(sign) as keyof typeof DIGITS];
    const row = digit?.[Math.floor((down - side / 2) / dot + 3.5)];
    return row?.[Math.floor((across - side / 2) / dot + 2.5)] === '#' ? 30 : 218;
  };
  const length = (rows.length + 2) * side;
  const read = readPicture(pictureOf(length, length, (x, y) => greyAt(x - side, y - side)));
  return 'error' in read ? read : picture({ ...read.value.grid, cells: read.value.cells });
}

describe('readPicture', () => {
  /** Each number alone would also fit with the zeros and the covered cells swapped. */
  const OPENING = [
    '.........',
    '.........',
    '.....1122',
    '..1111000',
    '..2000000',
    '..2000000',
    '..3000000',
    '..3000000',
    '..2000000',
  ];

  it.each([
    ['zeros from covered cells by the numbers’ ground', 30, 3],
    ['tiny digits', 24, 1],
    ['hairlines between large cells', 54, 5],
    ['hairlines between very large cells', 100, 9],
  ])('makes out %s', (_, side, dot) => {
    expect(readDrawn(OPENING, side, dot)).toEqual(OPENING);
  });

  it('finds an unopened board', () => {
    expect(readPicture(pictureOf(320, 260, board))).toMatchObject({
      value: { grid: { rows: 9, cols: 12 }, cells: new Uint8Array(108).fill(COVERED) },
    });
  });

  it('says when the board runs out of the picture', () => {
    expect(readPicture(pictureOf(222, 260, board))).toEqual({ error: 'cut-off' });
  });

  const random = seededRandom('noise');
  it.each([
    ['one pixel', pictureOf(1, 1, () => 0)],
    ['a blank', pictureOf(300, 200, () => 200)],
    ['noise', pictureOf(300, 200, () => random(256))],
    ['stripes', pictureOf(300, 200, (x) => (x % 20 < 2 ? 0 : 255))],
  ])('finds no board in %s', (_, pixels) => {
    expect(readPicture(pixels)).toEqual({ error: 'no-board' });
  });

  it('reads any grid that it is given', () => {
    const grid = { rows: 3, cols: 4, left: -5, top: 0, right: 400, bottom: 100 };
    expect(
      readPicture(
        pictureOf(300, 200, () => random(256)),
        grid,
      ),
    ).toMatchObject({ value: { grid } });
  });
});
