import { Command } from 'commander';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { rawvfText } from '../../testing/replay-files';
import { addClicksCommand } from './clicks';

describe('minesweeper clicks', () => {
  const folder = mkdtempSync(join(tmpdir(), 'clicks-'));
  const file = join(folder, 'boards');

  async function print(content: string, ...flags: string[]) {
    writeFileSync(file, content);
    const log = jest.spyOn(console, 'log').mockImplementation();
    const program = new Command();
    addClicksCommand(program);
    await program.parseAsync(['clicks', file, ...flags], { from: 'user' });
    const lines = log.mock.calls.map(([text]) => String(text));
    log.mockRestore();
    return lines;
  }
  const run = async (content: string) =>
    (await print(content, '--json')).map((line) => JSON.parse(line) as unknown);
  afterEach(() => (process.exitCode = undefined));
  afterAll(() => rmSync(folder, { recursive: true }));

  it('gives moves from 0 in JSON, and from 1 in words', async () => {
    const board = '[{"id": "a", "layout": ["*..", "...", "..."]}]';
    expect(await run(board)).toMatchObject([
      { id: 'a', clicks: 1, proven: true, moves: [['open', 0, 2]] },
    ]);
    expect((await print(board))[0]).toMatch(/^a: 1 click, the fewest possible, .* ms\nopen 1,3\n$/);
    expect(process.exitCode).toBeUndefined();
  });

  it('reads a replay’s board', async () => {
    expect(await run(rawvfText())).toMatchObject([{ id: file, clicks: 2 }]);
  });

  it.each([
    [{}, '"layout" is missing.'],
    [{ layout: '..*' }, '"layout" must be a list with one string for each row.'],
    [{ layout: [] }, '"layout" must have 1 to 100 cells a side.'],
    [{ layout: ['.'.repeat(101)] }, '"layout" must have 1 to 100 cells a side.'],
    [{ layout: ['..', '.'] }, 'Row 2 of "layout" has 1 cells, not 2.'],
    [{ layout: ['**'] }, '"layout" has no safe cell.'],
    [
      { layout: ['.x'] },
      'Row 1 of "layout" has "x". Use "*" for a mine, and "." or a digit for a safe cell.',
    ],
  ])('refuses %j, and goes on', async (board, error) => {
    expect(await run(JSON.stringify([board, { layout: ['.*.'] }]))).toMatchObject([
      { id: 1, error },
      { id: 2, clicks: 2 },
    ]);
    expect(process.exitCode).toBe(1);
  });
});
