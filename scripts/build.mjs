// Builds the site, passing any arguments to `ng build`, and then the command.
import { execFileSync, spawnSync } from 'node:child_process';

const { status } = spawnSync(
  process.execPath,
  ['node_modules/@angular/cli/bin/ng.js', 'build', ...process.argv.slice(2)],
  // Merging small chunks saves a third of the requests before the board shows. Angular 21 has
  // no option for it in angular.json.
  { stdio: 'inherit', env: { ...process.env, NG_BUILD_OPTIMIZE_CHUNKS: '1' } },
);
if (status !== 0) process.exit(status ?? 1);

// In its own process, or it would take the first of those arguments for its output file.
execFileSync(process.execPath, ['scripts/build-cli.mjs'], { stdio: 'inherit' });
