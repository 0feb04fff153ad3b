import { Command } from 'commander';
import { chunk } from 'es-toolkit';
import { FLAG, isOpen } from '../../app/core/engine/cell';
import { colOf, rowOf } from '../../app/core/engine/grid';
import { normalizeTyped } from '../../app/core/engine/typed-text';
import { Puzzle, makePuzzle } from '../../app/core/solver/puzzles/puzzle';
import { THEMES, Theme } from '../../app/core/solver/puzzles/themes';
import { oneOf, wholeNumberIn } from '../options';
import { printJson, printable, waitForReader } from '../output';
import { ProgressBar } from '../progress';
import { freshSeed } from '../seeds';
import { timed } from '../timed';

interface Options {
  readonly theme?: Theme;
  readonly seed?: string;
  readonly count: number;
  readonly json: boolean;
}

export function addPuzzlesCommand(program: Command): void {
  program
    .command('puzzles')
    .description('Makes positions in which to find a cell that is certainly safe.')
    .option('--theme <name>', `${THEMES.join(', ')} (default: a mix)`, oneOf(THEMES))
    .option('--seed <text>', 'the same seed gives the same puzzles (default: a new one)')
    .option('--count <number>', 'how many puzzles', wholeNumberIn({ min: 1, max: 1_000_000 }), 1)
    .option('--json', 'print one JSON object a line', false)
    .action(puzzles);
}

async function puzzles({ theme, seed = freshSeed(), count, json }: Options): Promise<void> {
  // As a link reads it, so that `/train` shows the same puzzles.
  const linkSeed = normalizeTyped(seed);
  const bar = new ProgressBar(count, 'puzzles');
  for (let index = 0; index < count; index++) {
    const { result, ms } = timed(() => makePuzzle({ seed: linkSeed, index, theme }));
    bar.erase();
    print(result, { seed, index, ms }, json);
    await waitForReader();
    bar.update(index + 1);
  }
  bar.erase();
}

function print(
  puzzle: Puzzle,
  { seed, index, ms }: { seed: string; index: number; ms: number },
  json: boolean,
): void {
  const { theme, rows, cols, mines } = puzzle;
  const marks = Array.from(puzzle.cells, (code) =>
    isOpen(code) ? code : code === FLAG ? 'F' : '.',
  );
  const view = chunk(marks, cols).map((row) => row.join(''));
  const safe = puzzle.safe.map((cell) => [rowOf(puzzle, cell), colOf(puzzle, cell)]);
  if (json) return printJson({ theme, rows, cols, mines, view, safe, ms, seed });
  const places = safe.map(([row, col]) => `row ${row + 1}, column ${col + 1}`);
  console.log(`Seed ${printable(seed)}, puzzle ${index + 1}: ${theme}, ${mines} mines`);
  console.log(`${view.join('\n')}\nSafe: ${places.join('; ')}\n`);
}
