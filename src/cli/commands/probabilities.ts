import { Command } from 'commander';
import { isOpen } from '../../app/core/engine/cell';
import { Result } from '../../app/core/result';
import { NoLayoutError, Odds, solve } from '../../app/core/solver/odds/solve';
import { View } from '../../app/core/solver/view';
import { Entry } from '../input/json-entries';
import { printJson, printable, reportFailure, waitForReader } from '../output';
import { readPositions } from '../input/probabilities-input';
import { ProgressBar } from '../progress';
import { readInput } from '../input/read-input';
import { timed } from '../timed';

const MAX_FILE_MIB = 64;
const CELL_WIDTH = 5;

const FORMAT_HELP = `
The file holds a JSON list of positions, a single position, or one on each line:
  {"id": "corner", "rows": 2, "cols": 3, "mines": 1, "view": ["1..", "..."]}
In "view", 0 to 8 are open cells and "." is covered, as are "F" and "?".

Or it holds JSMinesweeper's .mine text: WIDTHxHEIGHTxMINES, then a line a row, with "H" for covered.
Metasweeper's .board text is read too.`;

export function addProbabilitiesCommand(program: Command): void {
  program
    .command('probabilities')
    .description('Prints the chance of a mine in every covered cell of some positions.')
    .argument('<file>', 'the positions, as JSON, .mine or .board text')
    .option('--json', 'print one JSON object a line', false)
    .addHelpText('after', FORMAT_HELP)
    .action(solveFile);
}

async function solveFile(file: string, { json }: { json: boolean }): Promise<void> {
  const input = await readInput(file, MAX_FILE_MIB);
  const read = 'error' in input ? input : readPositions(input.value);
  if ('error' in read) return reportFailure(json, { file }, read.error);
  const bar = new ProgressBar(read.value.count, 'positions');
  let done = 0;
  for (const entry of read.value.entries) {
    const answer = answerTo(entry);
    bar.erase();
    print(entry.id, answer, json);
    await waitForReader();
    bar.update(++done);
  }
  bar.erase();
}

type Answer = Result<{ view: View; odds: Odds; ms: number }, string>;

function answerTo(entry: Entry<View>): Answer {
  if ('error' in entry) return entry;
  try {
    const { result: odds, ms } = timed(() => solve(entry.value));
    return { value: { view: entry.value, odds, ms } };
  } catch (failure) {
    if (failure instanceof NoLayoutError) return { error: failure.message };
    throw failure;
  }
}

function print(id: Entry<View>['id'], answer: Answer, json: boolean): void {
  if ('error' in answer) return reportFailure(json, { id }, answer.error);
  const { view, odds, ms } = answer.value;
  if (json) {
    const probabilities = Array.from(odds.probabilities, (risk) =>
      Number.isNaN(risk) ? null : risk,
    );
    return printJson({ id, exact: odds.exact, ms, probabilities });
  }
  const name = printable(String(id));
  console.log(`${name}: ${odds.exact ? 'exact' : 'estimated'}, ${ms.toFixed(1)} ms`);
  if (!odds.exact)
    console.log('Too complex to check: these odds assume that the position is possible.');
  console.log(`${gridOf(view, odds)}\n`);
}

function gridOf({ rows, cols, cells }: View, { probabilities }: Odds): string {
  const labels = Array.from(cells, (code, cell) =>
    (isOpen(code) ? `[${code}]` : labelOf(probabilities[cell])).padStart(CELL_WIDTH),
  );
  const line = (row: number): string => labels.slice(row * cols, (row + 1) * cols).join('');
  return Array.from({ length: rows }, (_, row) => line(row)).join('\n');
}

/** Rounding never makes a cell look certain. */
function labelOf(risk: number): string {
  if (risk === 0) return 'safe';
  if (risk === 1) return 'mine';
  if (risk < 0.01) return '<1%';
  return risk > 0.99 ? '>99%' : `${Math.round(100 * risk)}%`;
}
