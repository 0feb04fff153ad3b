import { LaunchOptions, chromium } from '@playwright/test';
import { existsSync } from 'node:fs';
import { chosenProgram, findProgram } from './programs';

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
  return (
    chosenProgram('CHROME_BIN') ??
    findProgram(...NAMES) ??
    [chromium.executablePath()].find(existsSync)
  );
}

export function launchOptions(): LaunchOptions {
  return { executablePath: findChromium(), args: ['--disable-quic'] };
}
