import { Command } from 'commander';
import { BoardSpec } from '../app/core/engine/levels';
import {
  Statistics,
  bbbvPerSecond,
  efficiency,
  statisticsOf,
} from '../app/core/engine/statistics/statistics';
import { ziniOf } from '../app/core/engine/statistics/zini';
import { readReplay } from '../app/core/formats/read';
import { MAX_REPLAY_MIB, ReplayFile } from '../app/core/formats/replay-file';
import { Result } from '../app/core/result';
import { printJson, reportFailure } from './output';
import { readInput } from './read-input';
import { describeReplayError } from './stats-errors';

interface Line extends BoardSpec, Statistics, Pick<ReplayFile, 'format' | 'player' | 'program'> {
  readonly file: string;
  readonly zini: number;
}

const COLUMNS: Readonly<Record<string, (line: Line) => string | number>> = {
  Board: ({ cols, rows, mines }) => `${cols}x${rows}/${mines}`,
  Result: ({ result }) => result,
  Time: ({ timeMs }) => (timeMs / 1000).toFixed(3),
  '3BV': ({ bbbv, solvedBbbv }) => (solvedBbbv === bbbv ? bbbv : `${solvedBbbv}/${bbbv}`),
  '3BV/s': (line) => bbbvPerSecond(line).toFixed(2),
  Left: ({ left }) => left,
  Right: ({ right }) => right,
  Chords: ({ chords }) => chords,
  Efficiency: (line) => `${Math.round(100 * efficiency(line))}%`,
  ZiNi: ({ zini }) => zini,
};

export function addStatsCommand(program: Command): void {
  program
    .command('stats')
    .description('Prints the statistics of replays (AVF, EVF, MVF, RMV, RAWVF) and boards (MBF).')
    .argument('<file...>', 'the files to read, whatever their names end in')
    .option('--json', 'print one JSON object a line', false)
    .action((files: string[], { json }: { json: boolean }) => {
      const lines: Line[] = [];
      for (const file of files) {
        const line = readLine(file);
        if ('error' in line) reportFailure(json, { file }, line.error);
        else if (json) printJson(line.value);
        else lines.push(line.value);
      }
      if (lines.length) console.log(tableOf(lines));
    });
}

function readLine(file: string): Result<Line, string> {
  const input = readInput(file, MAX_REPLAY_MIB);
  if ('error' in input) return input;
  const read = readReplay(input.value);
  if ('error' in read) return { error: describeReplayError(read.error) };
  const { game, format, player, program } = read.value;
  const { rows, cols, mines } = game.rules;
  const figures = { ...statisticsOf(game), zini: ziniOf(game) };
  return { value: { file, rows, cols, mines, ...figures, format, player, program } };
}

/** The file's name comes last, so that no name, however wide its characters, shifts a column. */
function tableOf(lines: readonly Line[]): string {
  const columns = Object.entries(COLUMNS).map(([title, valueOf]) => {
    const cells = [title, ...lines.map((line) => String(valueOf(line)))];
    const width = cells.reduce((widest, cell) => Math.max(widest, cell.length), 0);
    return cells.map((cell) => cell.padStart(width));
  });
  return ['File', ...lines.map(({ file }) => file)]
    .map((file, row) => [...columns.map((cells) => cells[row]), file].join('  '))
    .join('\n');
}
