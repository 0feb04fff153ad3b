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

describe('readPicture', () => {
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
