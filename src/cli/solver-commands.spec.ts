import { Command } from 'commander';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { makePuzzle } from '../app/core/solver/puzzles/puzzle';
import { picture } from '../testing/boards';
import { addAutoplayCommand } from './commands/autoplay';
import { addGenerateCommand } from './commands/generate';
import { addProbabilitiesCommand } from './commands/probabilities';
import { addPuzzlesCommand } from './commands/puzzles';

const folder = mkdtempSync(join(tmpdir(), 'solver-commands-'));
const A_NUMBER = expect.any(Number) as number;
afterAll(() => rmSync(folder, { recursive: true }));

async function run(...args: string[]) {
  const printed: string[] = [];
  const log = jest.spyOn(console, 'log').mockImplementation((text: string) => printed.push(text));
  const program = new Command().exitOverride();
  [addProbabilitiesCommand, addGenerateCommand, addPuzzlesCommand, addAutoplayCommand].forEach(
    (add) => add(program),
  );
  await program.parseAsync(args, { from: 'user' });
  log.mockRestore();
  const status = process.exitCode ?? 0;
  process.exitCode = undefined;
  return { status, printed };
}

async function runJson(...args: string[]) {
  const { status, printed } = await run(...args, '--json');
  return { status, lines: printed.map((line) => JSON.parse(line) as Record<string, unknown>) };
}

function fileOf(...positions: object[]) {
  const file = join(folder, 'positions.json');
  writeFileSync(file, JSON.stringify(positions));
  return file;
}

describe('probabilities', () => {
  const toss = { id: 'toss', mines: 1, view: ['.1..'] };

  it('goes on past a position that no layout fits', async () => {
    expect(await runJson('probabilities', fileOf({ id: 7, mines: 1, view: ['2.'] }, toss))).toEqual(
      {
        status: 1,
        lines: [
          { id: 7, error: 'No layout of mines fits these numbers and this mine total.' },
          { id: 'toss', exact: true, ms: A_NUMBER, probabilities: [0.5, null, 0.5, 0] },
        ],
      },
    );
  });

  it('draws the odds as a grid', async () => {
    expect((await run('probabilities', fileOf(toss))).printed[1]).toBe('  50%  [1]  50% safe\n');
  });

  it('names a file that is missing', async () => {
    const file = join(folder, 'missing.json');
    const lines = [{ file, error: 'There is no such file.' }];
    expect(await runJson('probabilities', file)).toEqual({ status: 1, lines });
  });
});

describe('generate', () => {
  const size = ['--rows', '5', '--cols', '8'];

  it('deals boards from the centre, each of which its own seed gives again', async () => {
    const { status, lines } = await runJson(
      'generate',
      ...size,
      '--mines',
      '6',
      '--seed',
      's',
      '--count',
      '2',
    );
    expect(status).toBe(0);
    expect(lines).toMatchObject(
      ['s', 's/2'].map((seed) => ({ start: [2, 4], ms: A_NUMBER, seed })),
    );
    expect(lines[0]['layout']).not.toEqual(lines[1]['layout']);
    const [again] = (await runJson('generate', ...size, '--mines', '6', '--seed', 's/2')).lines;
    expect(again['layout']).toEqual(lines[1]['layout']);
  });

  it('deals the grade that is asked for, and names it when none is', async () => {
    const grades = async (...args: string[]) => {
      const { lines } = await runJson(
        'generate',
        ...size,
        '--mines',
        '8',
        '--seed',
        's',
        '--count',
        '20',
        ...args,
      );
      return new Set(lines.map((line) => line['logic']));
    };
    expect(await grades('--logic', 'Hard')).toEqual(new Set(['hard']));
    expect(await grades()).toEqual(new Set(['easy', 'medium', 'hard']));
  });

  it('refuses more mines than fit', async () => {
    const lines = [{ error: expect.stringContaining('at most 39') as string }];
    expect(await runJson('generate', ...size, '--mines', '40')).toEqual({ status: 1, lines });
  });
});

describe('puzzles', () => {
  it.each([['1-2'], [undefined]] as const)("prints a seed's puzzles of theme %s", async (theme) => {
    const options = theme ? ['--theme', theme] : [];
    const lines = [0, 1].map((index) => {
      const puzzle = makePuzzle({ seed: 's', index, theme });
      const { rows, cols, mines } = puzzle;
      const safe = puzzle.safe.map((cell) => [Math.floor(cell / cols), cell % cols]);
      const view = picture(puzzle);
      return { theme: puzzle.theme, rows, cols, mines, view, safe, ms: A_NUMBER, seed: 's' };
    });
    const printed = await runJson('puzzles', ...options, '--seed', 's', '--count', '2');
    expect(printed).toEqual({ status: 0, lines });
  });
});

describe('autoplay', () => {
  it('counts its wins', async () => {
    const options = ['--level', 'Beginner', '--mode', 'no-guess', '--games', '5', '--seed', 's'];
    expect(await runJson('autoplay', ...options)).toMatchObject({
      status: 0,
      lines: [{ games: 5, wins: 5, slowestMoveMs: A_NUMBER }],
    });
  });
});
