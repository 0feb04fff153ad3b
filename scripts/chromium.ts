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

/** Pages that Chromium starts for each new profile. They cost as much as a short test. */
const UNUSED_PAGES = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'PreloadTopChromeWebUI',
  'SpareRendererForSitePerProcess',
];

/** What Playwright turns off in Chromium. A second `--disable-features` replaces its list. */
const OFF_IN_PLAYWRIGHT = [
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'TcpPortRandomizationWin',
  'ThirdPartyStoragePartitioning',
];

export function launchOptions(): LaunchOptions {
  const off = [...OFF_IN_PLAYWRIGHT, ...UNUSED_PAGES].join();
  return { executablePath: findChromium(), args: ['--disable-quic', `--disable-features=${off}`] };
}
