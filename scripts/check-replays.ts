// Runs the built command on real replay files, and compares its figures with the community's.
// Usage: npx tsx scripts/check-replays.ts [COMMAND]
import { spawnSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';

const FOLDER = '../shared/data/replays';
const TIME_TOLERANCE_MS = 10;

type Figures = Readonly<Record<string, string | number>>;

function differences(expected: Figures | undefined, actual: Figures | undefined): string[] {
  if (!expected) return ['not in expected.json'];
  if (!actual) return ['the command printed no line for it'];
  if ('error' in actual) return [String(actual['error'])];
  const matches = (key: string): boolean =>
    key === 'timeMs'
      ? Math.abs(Number(actual[key]) - Number(expected[key])) <= TIME_TOLERANCE_MS
      : actual[key] === expected[key];
  return Object.keys(expected)
    .filter((key) => !matches(key))
    .map((key) => `${key} is ${actual[key]}, not ${expected[key]}`);
}

const command = process.argv[2] ?? 'dist/cli/minesweeper.mjs';
const expected = JSON.parse(readFileSync(join(FOLDER, 'expected.json'), 'utf8')) as Record<
  string,
  Figures
>;
const present = readdirSync(FOLDER, { withFileTypes: true })
  .filter((entry) => !entry.isDirectory() && !entry.name.endsWith('.json'))
  .map(({ name }) => name);
const names = [...new Set([...Object.keys(expected), ...present])];

const { stdout } = spawnSync(
  process.execPath,
  [command, 'stats', '--json', ...names.map((name) => join(FOLDER, name))],
  { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] },
);
const lines = stdout
  .split('\n')
  .filter(Boolean)
  .map((line) => JSON.parse(line) as Figures);
const printed = new Map(lines.map((line) => [basename(String(line['file'])), line]));

let failed = 0;
for (const name of names) {
  const wrong = differences(expected[name], printed.get(name));
  if (!wrong.length) continue;
  failed++;
  console.log(`${name}: ${wrong.join('; ')}`);
}
console.log(`${names.length - failed} passed, ${failed} failed`);
process.exitCode = failed || !names.length ? 1 : 0;
