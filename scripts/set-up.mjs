// Installs the packages and builds the game, each only when it is missing or out of date.
import { spawnSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const BUILD_INPUTS = [
  'src',
  'public',
  '.browserslistrc',
  'angular.json',
  'ngsw-config.json',
  'package.json',
  'scripts/build.mjs',
  'package-lock.json',
  'tsconfig.json',
  'tsconfig.app.json',
];

/** The latest change to a file, or to anything in a folder; 0 if there is no such path. */
function changedAt(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0;
  return Math.max(stats.mtimeMs, ...readdirSync(path).map((name) => changedAt(join(path, name))));
}

function run(command) {
  const { status } = spawnSync(command, { shell: true, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  console.log('Installing the packages…');
  // No package needs its install script, and Cypress's would download a large app.
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund');
}

// The command is built last, so a build that was cut short counts as out of date.
const builtAt =
  changedAt('dist/minesweeper/browser/index.html') && changedAt('dist/cli/minesweeper.mjs');
if (builtAt < Math.max(...BUILD_INPUTS.map(changedAt))) run('npm run build');
