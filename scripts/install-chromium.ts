// Installs a browser for the tests, unless there is one.
import { execSync } from 'node:child_process';
import { findChromium } from './chromium';
import { installDebianPackages, isRootOnDebian } from './debian';

if (!findChromium()) {
  console.log('No Chrome or Chromium is in CHROME_BIN or on the PATH. Installing one…');
  if (isRootOnDebian()) installDebianPackages(['chromium']);
  else execSync('npx playwright install --no-shell chromium', { stdio: 'inherit' });
}
