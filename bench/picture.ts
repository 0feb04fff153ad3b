import { Browser } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { buildSync } from 'esbuild';
import { addReader } from '../e2e/pictures/reader-page';
import { Figure, ratioFigure } from './measure';

type Dimensions = readonly [width: number, height: number];

const SMALL: Dimensions = [1280, 800];
const HD: Dimensions = [1920, 1080];
const LARGE: Dimensions = [4320, 2800];
const GROWTH = Math.round((10 * LARGE[0] * LARGE[1]) / (SMALL[0] * SMALL[1])) / 10;

/** Reads a grid of lines that fills a picture, and prints the peak memory that this added. */
const MEASURE_MEMORY = `
  import { readPicture } from './src/app/core/picture/read-picture';
  const [width, height] = process.argv.slice(2).map(Number);
  const [data, cell] = [new Uint8ClampedArray(4 * width * height), width / 32];
  const before = process.resourceUsage().maxRSS;
  for (let at = 0; at < width * height; at++) {
    data.fill((at % width) % cell < 2 || Math.floor(at / width) % cell < 2 ? 90 : 190, 4 * at, 4 * at + 4);
  }
  readPicture({ width, height, data });
  console.log((process.resourceUsage().maxRSS - before) / 1000);
`;

function megabytesFor(size: Dimensions): number {
  const stdin = { contents: MEASURE_MEMORY, resolveDir: '.' };
  const input = buildSync({ stdin, bundle: true, platform: 'node', write: false }).outputFiles[0]
    .text;
  return Number(execFileSync(process.execPath, ['-', ...size.map(String)], { input }));
}

export async function pictureFigures(browser: Browser): Promise<Figure[]> {
  const page = await browser.newPage();
  await addReader(page);
  const timesAt = (size: Dimensions): Promise<{ decodeMs: number; readMs: number }> =>
    page.evaluate(([width, height]) => reader.timeScreen(width, height), size);
  const [small, hd, large] = [await timesAt(SMALL), await timesAt(HD), await timesAt(LARGE)];
  await page.close();
  const [less, more] = [SMALL, LARGE].map(megabytesFor);
  return [
    ratioFigure('Reading a 1080p screenshot', hd.readMs, hd.decodeMs, 'decoding it', 30),
    ratioFigure('Reading 12 megapixels', large.readMs, small.readMs, '1 megapixel', GROWTH),
    {
      name: 'Memory for 12 megapixels',
      measured: `${more.toFixed(0)} MB (${(more / less).toFixed(2)}×)`,
      baseline: `1 megapixel ${less.toFixed(0)} MB`,
      target: `${GROWTH}×`,
      met: more <= GROWTH * less,
    },
  ];
}
