import { imageDimensionsFromData } from 'image-dimensions';

export const MAX_PICTURE_MIB = 30;
/** An 8K screen has 33. */
export const MAX_MEGAPIXELS = 36;

/** Room for the metadata that can stand before a JPEG's size. */
const HEAD_BYTES = 2 ** 20;

export interface PictureSize {
  readonly width: number;
  readonly height: number;
}

/** The size that a picture's header states. Nothing for a BMP, or for what is no picture. */
export async function statedSize(file: Blob): Promise<PictureSize | undefined> {
  try {
    return imageDimensionsFromData(new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer()));
  } catch {
    // Whatever reads the whole file says what is wrong with it.
    return undefined;
  }
}

/** Goes by the content too, since a file's type comes from its name alone. */
export async function isPicture(file: Blob): Promise<boolean> {
  return file.type.startsWith('image/') || !!(await statedSize(file));
}

export const hasTooManyPixels = ({ width, height }: PictureSize): boolean =>
  width * height > MAX_MEGAPIXELS * 1e6;
