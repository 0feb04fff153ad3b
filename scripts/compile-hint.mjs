import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Has Chromium compile the main script as it downloads, off the main thread, and not one function
 * at a time during start-up and the first click. Angular's build has no option for a banner.
 */
export function addCompileHint(site) {
  const manifestFile = join(site, 'ngsw.json');
  // Only a production build has one.
  if (!existsSync(manifestFile)) return;
  const manifest = JSON.parse(readFileSync(manifestFile, 'utf8'));
  const url = Object.keys(manifest.hashTable).find((each) => /\/main-[\w-]+\.js$/.test(each));
  const file = join(site, url.split('/').at(-1));
  const script = `//# allFunctionsCalledOnLoad\n${readFileSync(file, 'utf8')}`;
  writeFileSync(file, script);
  manifest.hashTable[url] = createHash('sha1').update(script).digest('hex');
  writeFileSync(manifestFile, JSON.stringify(manifest, null, 2));
}
