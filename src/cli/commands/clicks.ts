import { Command } from 'commander';
import { Solution, fewestClicks } from '../../app/core/coach/clicks/fewest-clicks';
import { Game } from '../../app/core/engine/game';
import { colOf, rowOf } from '../../app/core/engine/grid';
import { MAX_REPLAY_MIB } from '../../app/core/formats/replay-file';
import { readBoards } from '../input/clicks-input';
import { printJson, printable, reportFailure, waitForReader } from '../output';
import { ProgressBar } from '../progress';
import { readInput } from '../input/read-input';
import { timed } from '../timed';

const FORMAT_HELP = `
The file holds a JSON list of boards, a single board, or one on each line:
  {"id": "corner", "layout": ["*..", "...", "..."]}
In "layout", "*" is a mine and "." is safe.

Or it is a replay (AVF, EVF, MVF, RMV, RAWVF) or a board (MBF).
Moves give the row and then the column: from 1, or with --json from 0.`;

export function addClicksCommand(program: Command): void {
  program
    .command('clicks')
    .description('Searches for the fewest clicks that win a board whose mines are known.')
    .argument('<file>', 'the boards, as JSON, or a replay')
    .option('--json', 'print one JSON object a line', false)
    .addHelpText('after', FORMAT_HELP)
    .action(searchFile);
}

async function searchFile(file: string, { json }: { json: boolean }): Promise<void> {
  const input = await readInput(file, MAX_REPLAY_MIB);
  const read = 'error' in input ? input : readBoards(file, input.value);
  if ('error' in read) return reportFailure(json, { file }, read.error);
  const bar = new ProgressBar(read.value.count, 'boards');
  let done = 0;
  for (const entry of read.value.entries) {
    const { id } = entry;
    if ('error' in entry) {
      bar.erase();
      reportFailure(json, { id }, entry.error);
    } else {
      const { result, ms } = timed(() => fewestClicks({ game: entry.value }));
      const line = { id, ...lineOf(entry.value, result), ms };
      bar.erase();
      if (json) printJson(line);
      else console.log(textOf(line));
    }
    await waitForReader();
    bar.update(++done);
  }
  bar.erase();
}

interface Line {
  readonly id: string | number;
  readonly clicks: number;
  readonly proven: boolean;
  readonly moves: readonly (readonly [kind: string, row: number, column: number])[];
  readonly ms: number;
}

function lineOf({ rules }: Game, { clicks, moves, isProven }: Solution): Omit<Line, 'id' | 'ms'> {
  return {
    clicks,
    proven: isProven,
    moves: moves.map(({ kind, cell }) => [kind, rowOf(rules, cell), colOf(rules, cell)]),
  };
}

function textOf({ id, clicks, proven, moves, ms }: Line): string {
  const count = `${clicks} ${clicks === 1 ? 'click' : 'clicks'}`;
  const claim = proven ? 'the fewest possible' : 'the fewest found';
  const steps = moves.map(([kind, row, col]) => `${kind} ${row + 1},${col + 1}`).join('; ');
  return `${printable(String(id))}: ${count}, ${claim}, ${ms.toFixed(1)} ms\n${steps}\n`;
}
