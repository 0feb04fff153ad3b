import { Command } from 'commander';
import { BoardSpec } from '../../app/core/engine/levels';
import { FigureName, NO_VALUE, figureText } from '../../app/core/engine/statistics/figure-text';
import { Figures, measureGame } from '../../app/core/engine/statistics/figures';
import { efficiency } from '../../app/core/engine/statistics/statistics';
import { ReplayFile } from '../../app/core/formats/replay-file';
import { printJson, printable, reportFailure, waitForReader } from '../output';
import { readReplays } from '../input/read-replays';

interface Line extends BoardSpec, Figures, Pick<ReplayFile, 'format' | 'player' | 'program'> {
  readonly file: string;
}

/** Kept in place of a `Line`, whose player's name can hold its whole file's text in memory. */
interface Row {
  readonly figures: readonly string[];
  readonly file: string;
}

const figure =
  (name: FigureName) =>
  (line: Line): string =>
    figureText(name, line);

const COLUMNS: Readonly<Record<string, (line: Line) => string | number>> = {
  Board: ({ cols, rows, mines }) => `${cols}x${rows}/${mines}`,
  Result: ({ result }) => result,
  Time: figure('time'),
  '3BV': figure('bbbv'),
  '3BV/s': figure('speed'),
  Left: figure('left'),
  Right: figure('right'),
  Chords: figure('chords'),
  Efficiency: (line) => `${Math.round(100 * efficiency(line))}%`,
  ZiNi: figure('zini'),
  Est: figure('estimate'),
  Wasted: figure('wasted'),
  IOE: ({ ioe }) => ioe?.toFixed(3) ?? NO_VALUE,
  Corr: figure('correctness'),
  ThrP: figure('throughput'),
  STNB: figure('stnb'),
  Path: figure('path'),
  Ops: figure('openings'),
  Isls: figure('islands'),
  NF: ({ noFlag }) => (noFlag ? 'yes' : 'no'),
};

export function addStatsCommand(program: Command): void {
  program
    .command('stats')
    .description('Prints the statistics of replays (AVF, EVF, MVF, RMV, RAWVF) and boards (MBF).')
    .argument('<file...>', 'the files, zips or EVFS sets to read, whatever their names end in')
    .option('--json', 'print one JSON object a line', false)
    .action(stats);
}

async function stats(files: string[], { json }: { json: boolean }): Promise<void> {
  const table: Row[] = [];
  for await (const { file, read } of readReplays(files)) {
    if ('error' in read) reportFailure(json, { file }, read.error);
    else if (json) printJson(lineOf(file, read.value));
    else table.push(rowOf(lineOf(file, read.value)));
    await waitForReader();
  }
  if (table.length) console.log(tableOf(table));
}

function lineOf(file: string, { game, pathLength, format, player, program }: ReplayFile): Line {
  const { rows, cols, mines } = game.rules;
  const figures = measureGame(game, pathLength);
  return { file, rows, cols, mines, ...figures, format, player, program };
}

function rowOf(line: Line): Row {
  const figures = Object.values(COLUMNS).map((valueOf) => String(valueOf(line)));
  return { figures, file: printable(line.file) };
}

/** The file's name comes last, so that no name, however wide its characters, shifts a column. */
function tableOf(body: readonly Row[]): string {
  const titles = Object.keys(COLUMNS);
  const rows = [{ figures: titles, file: 'File' }, ...body];
  const widths = titles.map((_, column) =>
    rows.reduce((widest, { figures }) => Math.max(widest, figures[column].length), 0),
  );
  const pad = (figure: string, column: number): string => figure.padStart(widths[column]);
  return rows.map(({ figures, file }) => [...figures.map(pad), file].join('  ')).join('\n');
}
