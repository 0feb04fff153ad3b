// Fails on styles that a supported browser lacks. It reads them compiled, to see what Material's
// mixins write too. Arguments name the files; the default is all of src.
import { readFileSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { compileString } from 'sass';
import { styleFaults } from './style-faults.mjs';

function sheetsIn(path) {
  if (path.endsWith('.scss'))
    return basename(path).startsWith('_') ? [] : [readFileSync(path, 'utf8')];
  if (!path.endsWith('.ts')) return [];
  const inline = readFileSync(path, 'utf8').matchAll(/\bstyles:\s*\[?\s*([`'"])(.*?)\1/gs);
  return Array.from(inline, ([, , sheet]) => sheet);
}

const named = process.argv.slice(2);
const all = () => readdirSync('src', { recursive: true }).map((name) => join('src', name));

for (const path of named.length ? named : all()) {
  for (const sheet of sheetsIn(path)) {
    const { css } = compileString(sheet, {
      loadPaths: [dirname(path), 'src/styles', 'node_modules'],
    });
    for (const fault of styleFaults(css)) {
      console.error(`${path}: ${fault}`);
      process.exitCode = 1;
    }
  }
}
