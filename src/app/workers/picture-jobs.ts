import type { PictureGrid, Pixels } from '../core/picture/pixels';
import { Reading, readPicture } from '../core/picture/read-picture';
import type { Result } from '../core/result';
import { PictureSize, hasTooManyPixels, statedSize } from './picture-file';

export type PictureFault =
  | { readonly cause: 'undecodable' }
  | ({ readonly cause: 'too-many-pixels' | 'no-board' | 'cut-off' } & PictureSize);

export const PICTURE_JOBS = {
  read: async (input: {
    file: Blob;
    grid?: PictureGrid;
  }): Promise<Result<Reading & PictureSize, PictureFault>> => {
    const pixels = await decode(input.file);
    if ('error' in pixels) return pixels;
    const { width, height } = pixels.value;
    const read = readPicture(pixels.value, input.grid);
    return 'error' in read
      ? { error: { cause: read.error, width, height } }
      : { value: { ...read.value, width, height } };
  },
};

async function decode(file: Blob): Promise<Result<Pixels, PictureFault>> {
  const tooMany = ({ width, height }: PictureSize): { error: PictureFault } => ({
    error: { cause: 'too-many-pixels', width, height },
  });
  // A small file can unpack to gigabytes, so its header is asked first.
  const stated = await statedSize(file);
  if (stated && hasTooManyPixels(stated)) return tooMany(stated);
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  if (!bitmap) return { error: { cause: 'undecodable' } };
  try {
    return hasTooManyPixels(bitmap) ? tooMany(bitmap) : { value: onWhite(bitmap) };
  } finally {
    bitmap.close();
  }
}

function onWhite(bitmap: ImageBitmap): Pixels {
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('The browser gave no canvas to decode the picture on.');
  context.fillStyle = 'white';
  context.fillRect(0, 0, width, height);
  context.drawImage(bitmap, 0, 0);
  return context.getImageData(0, 0, width, height);
}
