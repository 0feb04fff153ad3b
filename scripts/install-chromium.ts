// Installs a browser for the tests, unless there is one.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findChromium } from './chromium';

function isRootOnDebian(): boolean {
  const system = existsSync('/etc/os-release') ? readFileSync('/etc/os-release', 'utf8') : '';
  return process.getuid?.() === 0 && /^ID="?debian"?$/m.test(system);
}

if (!findChromium()) {
  const [source, command] = isRootOnDebian()
    ? ["Debian's", 'apt-get update && apt-get install --yes --no-install-recommends chromium']
    : ["Playwright's", 'npx playwright install --no-shell chromium'];
  console.log(`No Chrome or Chromium is in CHROME_BIN or on the PATH. Installing ${source}…`);
  execSync(command, {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}
