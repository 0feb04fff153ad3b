// Playwright drives only its own patched builds, so here it is just the test runner.
import { defineConfig } from '@playwright/test';

export default defineConfig({
  testMatch: '*.browsers.ts',
  outputDir: '../../test-results/browsers',
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  projects: [{ name: 'firefox' }, { name: 'webkit', grepInvert: /@firefox/ }],
});
