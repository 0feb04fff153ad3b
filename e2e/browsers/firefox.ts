import { launch } from 'puppeteer-core';
import { chosenProgram, findProgram } from '../../scripts/programs';
import { Driver } from './driver';

/** Puppeteer's own preferences turn off updates and remote settings; these end the other calls. */
const QUIET = {
  'app.normandy.enabled': false,
  'browser.region.network.url': '',
  'datareporting.healthreport.uploadEnabled': false,
  'dom.push.connection.enabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'toolkit.telemetry.enabled': false,
};

export function findFirefox(): string | undefined {
  return chosenProgram('FIREFOX_BIN') ?? findProgram('firefox-esr', 'firefox');
}

export async function startFirefox(preferences: Record<string, unknown> = {}): Promise<Driver> {
  const executablePath = findFirefox();
  if (!executablePath) throw new Error('No Firefox is in FIREFOX_BIN or on the PATH.');
  const browser = await launch({
    browser: 'firefox',
    executablePath,
    timeout: 90_000,
    defaultViewport: { width: 1280, height: 800 },
    extraPrefsFirefox: { ...QUIET, 'intl.accept_languages': 'en-US', ...preferences },
  });
  const page = await browser.newPage();
  return {
    visit: (url) => page.goto(url),
    reload: () => page.reload(),
    run: (code, ...args) =>
      page.evaluate(`(${String(code)})(...${JSON.stringify(args)})`) as Promise<never>,
    move: (to) => page.mouse.move(...to),
    down: (button) => page.mouse.down({ button }),
    up: (button) => page.mouse.up({ button }),
    press: (key) => page.keyboard.press(key),
    type: (text) => page.keyboard.type(text),
    close: () => browser.close(),
  };
}
