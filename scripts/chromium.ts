import { LaunchOptions, chromium } from '@playwright/test';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];

/** CHROME_BIN, or a browser on the PATH, or the one that Playwright installed. */
export function findChromium(): string | undefined {
  const folders = (process.env['PATH'] ?? '').split(delimiter);
  const onPath = (name: string): string[] => folders.map((folder) => join(folder, name));
  const chosen = process.env['CHROME_BIN'];
  if (!chosen) return [...NAMES.flatMap(onPath), chromium.executablePath()].find(existsSync);
  const path = [chosen, ...onPath(chosen)].find(existsSync);
  if (!path) throw new Error(`CHROME_BIN is "${chosen}", but there is no such file.`);
  return path;
}

export function launchOptions(): LaunchOptions {
  return { executablePath: findChromium(), args: ['--disable-quic'] };
}
