// These need real pipes and a real heap, so they run the command as a process.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { rawvfText } from '../testing/replay-files';

const folder = mkdtempSync(join(tmpdir(), 'command-'));
const command = join(folder, 'minesweeper.mjs');
const POSITION = '{"mines":1,"view":["1."]}';

beforeAll(() => execFileSync(process.execPath, ['scripts/build-cli.mjs', command]));
afterAll(() => rmSync(folder, { recursive: true }));

function fileOf(name: string, content: string): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const run = (...args: string[]) =>
  spawnSync(process.execPath, [command, ...args], { encoding: 'utf8' });

describe('a closed pipe', () => {
  // Each run would go on to fail, or far outlast the test, if it didn't stop.
  it.each([
    ['generate', '--count', '1000000'],
    ['puzzles', '--count', '1000000'],
    ['probabilities', fileOf('then-bad.json', `${POSITION}\n`.repeat(9) + '{}')],
    ['stats', '--json', fileOf('game.rawvf', rawvfText()), 'missing.avf'],
    ['autoplay', '--games', '1'],
  ])('ends %s quietly', async (...args) => {
    const child = spawn(process.execPath, [command, ...args], { timeout: 20_000 });
    child.stdout.destroy();
    const ended = await Promise.all([text(child.stderr), once(child, 'exit')]);
    expect(ended).toEqual(['', [0, null]]);
  });
});

describe('text from outside', () => {
  const nasty = 'a\x1b[2J\x9b\u202e\nb';
  const spelled = 'a\\u001b[2J\\u009b\\u202e\\u000ab';
  const named = fileOf('named.json', JSON.stringify({ id: nasty, mines: 1, view: ['1.'] }));

  it.each([
    ['a seed of generate', ['generate', '--seed', nasty]],
    ['a seed of puzzles', ['puzzles', '--seed', nasty]],
    ['a seed of autoplay', ['autoplay', '--games', '1', '--seed', nasty]],
    ['a file name', ['stats', nasty]],
    ['an id', ['probabilities', named]],
    ['a wrong option', ['generate', '--rows', nasty]],
  ])('is spelled out in %s', (_, args) => {
    const { stdout, stderr } = run(...args);
    expect(stdout + stderr).toContain(spelled);
  });

  it('keeps its value in JSON', () => {
    const { stdout } = run('probabilities', '--json', named);
    expect(stdout).toMatch(/^[ -~]+\n$/);
    expect(JSON.parse(stdout)).toMatchObject({ id: nasty });
  });
});

describe('probabilities', () => {
  it('holds one position at a time', () => {
    // Parsed at once, these would take over twice the heap.
    const bulky = POSITION.replace('{', `{"notes":[${'{},'.repeat(2000)}{}],`);
    const file = fileOf('bulky.json', `[${Array(1000).fill(bulky).join()}]`);
    const args = ['--max-old-space-size=48', command, 'probabilities', '--json', file];
    expect(String(execFileSync(process.execPath, args)).match(/"exact"/g)).toHaveLength(1000);
  });
});

describe('the package', () => {
  it("admits the versions of Node that Angular's CLI does", () => {
    const nodeRange = (path: string) =>
      (JSON.parse(readFileSync(path, 'utf8')) as { engines: { node: string } }).engines.node;
    expect(nodeRange('package.json')).toBe(nodeRange('node_modules/@angular/cli/package.json'));
  });
});
