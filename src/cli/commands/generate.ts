import { Command } from 'commander';
import { MAX_SIDE, cellCount, centreOf, colOf, rowOf } from '../../app/core/engine/grid';
import { layoutToRows } from '../../app/core/engine/layout';
import { BoardSpec, LEVELS, LOGIC_LEVELS, Logic } from '../../app/core/engine/levels';
import { NoGuessBoard, generateNoGuess } from '../../app/core/solver/generate/generate';
import { oneOf, wholeNumberIn } from '../options';
import { printJson, printable, reportFailure, waitForReader } from '../output';
import { ProgressBar } from '../progress';
import { freshSeed, nthSeed } from '../seeds';
import { timed } from '../timed';

interface Options extends BoardSpec {
  readonly logic?: Logic;
  readonly seed?: string;
  readonly count: number;
  readonly json: boolean;
}

const side = wholeNumberIn({ min: 1, max: MAX_SIDE });
const mineCount = wholeNumberIn({ min: 0, max: MAX_SIDE * MAX_SIDE - 1 });

export function addGenerateCommand(program: Command): void {
  program
    .command('generate')
    .description('Makes boards that need no guess, starting at the centre.')
    .option('--rows <number>', 'the height', side, LEVELS.expert.rows)
    .option('--cols <number>', 'the width', side, LEVELS.expert.cols)
    .option('--mines <number>', 'the number of mines', mineCount, LEVELS.expert.mines)
    .option(
      '--logic <difficulty>',
      `${LOGIC_LEVELS.join(', ')} (default: any)`,
      oneOf(LOGIC_LEVELS),
    )
    .option('--seed <text>', 'the same seed gives the same boards (default: a new one)')
    .option('--count <number>', 'how many boards', wholeNumberIn({ min: 1, max: 1_000_000 }), 1)
    .option('--json', 'print one JSON object a line', false)
    .action(generate);
}

async function generate(options: Options): Promise<void> {
  const { rows, cols, mines, logic, seed: runSeed = freshSeed(), count, json } = options;
  const spec = { rows, cols, mines };
  if (mines >= cellCount(spec)) {
    const room = `${rows} rows and ${cols} columns have room for at most ${cellCount(spec) - 1}`;
    return reportFailure(json, {}, `There are ${mines} mines, but ${room}. Lower --mines.`);
  }
  const bar = new ProgressBar(count, 'boards');
  for (let index = 0; index < count; index++) {
    const seed = nthSeed(runSeed, index);
    const onProgress = (share: number): void => bar.update(index + share);
    const { result, ms } = timed(() =>
      generateNoGuess(spec, centreOf(spec), seed, { logic, onProgress }),
    );
    bar.erase();
    if (result) print(spec, result, { seed, ms }, json);
    else reportFailure(json, { seed }, notFound(logic));
    await waitForReader();
    bar.update(index + 1);
  }
  bar.erase();
}

function notFound(logic: Logic | undefined): string {
  if (!logic) return 'No board without guesses was found. Lower --mines.';
  // Too few mines leave nothing to reason about, and too many leave no way in.
  const advice = logic === 'easy' ? 'Lower --mines' : 'Change --mines';
  return `No ${logic} board was found with this size and mine count. ${advice}, or drop --logic.`;
}

function print(
  spec: BoardSpec,
  board: NoGuessBoard,
  { seed, ms }: { seed: string; ms: number },
  json: boolean,
): void {
  const start = [rowOf(spec, centreOf(spec)), colOf(spec, centreOf(spec))];
  const layout = layoutToRows(spec, board.layout);
  const { repaired, logic } = board;
  if (json) return printJson({ start, layout, ms, seed, repaired, logic });
  const where = `row ${start[0] + 1}, column ${start[1] + 1}`;
  console.log(`Seed ${printable(seed)}: start at ${where} (${logic}, ${ms.toFixed(1)} ms)`);
  console.log(`${layout.join('\n')}\n`);
}
