// Draws pictures and reads them in the browser, which has the fonts and the JPEG codec.
import { LEVELS } from '../../src/app/core/engine/levels';
import { seededRandom } from '../../src/app/core/engine/random';
import { Pixels } from '../../src/app/core/picture/pixels';
import { readPicture } from '../../src/app/core/picture/read-picture';
import { View } from '../../src/app/core/solver/view';
import { midGame } from './positions';
import { drawScreen, randomSkin } from './skins';

export interface Trial {
  /** Absent for an exact reading. */
  readonly fault?: string;
  /** Whether a cell was wrong and not marked as doubtful. */
  readonly isSilent: boolean;
}

export async function decode(file: Blob): Promise<Pixels> {
  const bitmap = await createImageBitmap(file);
  const pen = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d', {
    willReadFrequently: true,
  });
  if (!pen) throw new Error('There is no canvas.');
  pen.drawImage(bitmap, 0, 0);
  return pen.getImageData(0, 0, bitmap.width, bitmap.height);
}

export async function tryFile(
  file: Blob,
  { rows, cols, cells }: Omit<View, 'mines'>,
): Promise<Trial> {
  const read = readPicture(await decode(file));
  if ('error' in read) return { fault: read.error, isSilent: false };
  const { grid, doubtful } = read.value;
  if (grid.rows !== rows || grid.cols !== cols)
    return { fault: `${grid.rows} × ${grid.cols}`, isSilent: true };
  const wrong = [...cells.keys()].filter((cell) => cells[cell] !== read.value.cells[cell]);
  if (!wrong.length) return { isSilent: false };
  return {
    fault: `${wrong.length} wrong cells`,
    isSilent: wrong.some((cell) => !doubtful.includes(cell)),
  };
}

/** A position in a made-up skin. Every other one is a JPEG of quality 70. */
export async function generated(seed: number): Promise<{ file: Blob; view: View; about: string }> {
  const random = seededRandom(`picture ${seed}`);
  const skin = randomSkin(random);
  const sizes = [
    LEVELS.beginner,
    { rows: 10, cols: 13, mines: 24 },
    LEVELS.intermediate,
    LEVELS.expert,
  ];
  const spec = sizes[random(skin.cell > 45 ? 2 : sizes.length)];
  const view = midGame(spec, random).position;
  const type = seed % 2 ? 'image/jpeg' : 'image/png';
  const file = await drawScreen(view, skin, random).convertToBlob({ type, quality: 0.7 });
  return { file, view, about: `${seed} ${type} ${JSON.stringify(skin)}` };
}

/** The least of three times to decode, and to read, a PNG of a screen that Expert half fills. */
export async function timeScreen(
  width: number,
  height: number,
): Promise<{ decodeMs: number; readMs: number }> {
  const random = seededRandom('screen');
  const skin = { ...randomSkin(random), style: 'bevel', cell: width / 48 } as const;
  const screen = new OffscreenCanvas(width, height);
  screen
    .getContext('2d', { alpha: false })
    ?.drawImage(drawScreen(midGame(LEVELS.expert, random).position, skin, random), 0, 0);
  const file = await screen.convertToBlob();
  let [decodeMs, readMs] = [Infinity, Infinity];
  for (let round = 0; round < 3; round++) {
    const start = performance.now();
    const pixels = await decode(file);
    const decoded = performance.now();
    if ('error' in readPicture(pixels)) throw new Error('The board was not found.');
    [decodeMs, readMs] = [
      Math.min(decodeMs, decoded - start),
      Math.min(readMs, performance.now() - decoded),
    ];
  }
  return { decodeMs, readMs };
}
