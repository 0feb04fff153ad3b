import { Command } from 'commander';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeRawvf } from '../../app/core/formats/programs/write-rawvf';
import { BOARD_F, gameOf, open } from '../../testing/boards';
import { addCoachCommand } from './coach';

describe('minesweeper coach', () => {
  const folder = mkdtempSync(join(tmpdir(), 'coach-'));
  const files = [0, 1, 2, 3, 4].map((wasted) => {
    const idle = Array.from({ length: wasted }, () => open(2, 2));
    const file = join(folder, `${wasted}.rawvf`);
    const game = gameOf(BOARD_F, open(2, 2), ...idle, open(4, 1));
    writeFileSync(file, writeRawvf({ game, path: [] }));
    return file;
  });

  const run = async (...args: string[]) => {
    const log = jest.spyOn(console, 'log').mockImplementation();
    const program = new Command();
    addCoachCommand(program);
    await program.parseAsync(['coach', ...args], { from: 'user' });
    const lines = log.mock.calls.flatMap(([text]) => String(text).split('\n'));
    log.mockRestore();
    return lines;
  };
  afterEach(() => (process.exitCode = undefined));
  afterAll(() => rmSync(folder, { recursive: true }));

  it('prints a line a game and then the findings, past a bad file', async () => {
    const lines = (await run('--json', folder, ...files)).map((line) => JSON.parse(line) as object);
    expect(lines[0]).toEqual({ file: folder, error: 'This is a folder, not a file.' });
    expect(lines[3]).toEqual({
      file: files[2],
      timeMs: 3000,
      budgetMs: { 'one-clue': 1000, 'two-clue': 0, deeper: 0, guess: 0, flag: 0, wasted: 2000 },
    });
    expect(lines[6]).toMatchObject({
      games: 5,
      comparedWith: 'own-best',
      findings: [{ kind: 'wasted', topic: 'empty-click', ms: 1500, spentMs: 2000 }],
    });
    expect(process.exitCode).toBe(1);
  });

  it('leaves a win on a known board out of the findings, as the page does', async () => {
    const retry = join(folder, 'retry.rawvf');
    writeFileSync(retry, readFileSync(files[0], 'utf8').replace('Mode: Classic', 'Mode: UPK'));
    const last = (await run('--json', retry, ...files)).at(-1) ?? '';
    expect(JSON.parse(last)).toMatchObject({ games: 6, wins: 5 });
  });

  it('says the findings in words, or that there are too few games', async () => {
    expect((await run(...files)).at(-1)).toBe(
      'Clicks that open nothing take you 2.0 s a game. Your best games, at 1.5 s, spend 0.5 s.',
    );
    expect((await run(files[0])).at(-1)).toMatch(/^Too few games to tell/);
  });
});
