import { Command } from 'commander';
import { groupBy, maxBy } from 'es-toolkit';
import { CoachedGame, coachedGame } from '../../app/core/coach/time/coached-game';
import { Comparison } from '../../app/core/coach/time/comparison';
import { Advice, MIN_GAMES, adviceFor, excessMs } from '../../app/core/coach/time/findings';
import { KINDS, Topic, kindOf, recordOf, spentOn } from '../../app/core/coach/time/parts';
import { printJson, printable, reportFailure, waitForReader } from '../output';
import { readReplays } from '../input/read-replays';
import { statisticsOf } from '../../app/core/engine/statistics/statistics';
import { isOneClick } from '../../app/core/records/ranking';
import { idOf } from '../../app/core/records/imported-game';

const TOPIC_NAMES: Readonly<Record<Topic, string>> = {
  near: 'Simple moves nearby',
  far: 'Long jumps',
  'two-clue': 'Patterns of two numbers',
  deeper: 'Chains and counting',
  guess: 'Guesses',
  flag: 'Flags',
  'empty-chord': 'Chords that open nothing',
  'empty-click': 'Clicks that open nothing',
  'spare-mark': 'Right clicks that flag no new mine',
};

const COMPARED: Readonly<Record<Comparison['with'], string>> = {
  'flag-players': 'Players with flags',
  'no-flag-players': 'Players without flags',
  'own-best': 'Your best games',
};

const COLUMN_WIDTH = 9;
const seconds = (ms: number): string => (ms / 1000).toFixed(1);
const tableLine = (figures: readonly string[], file: string): string =>
  `${figures.map((figure) => figure.padStart(COLUMN_WIDTH)).join(' ')}  ${file}`;

export function addCoachCommand(program: Command): void {
  program
    .command('coach')
    .description("Shows where the time goes in one player's replays, and what costs most.")
    .argument('<file...>', 'the replays, zips or EVFS sets to read, whatever their names end in')
    .option('--json', 'print one JSON object a line', false)
    .action(coach);
}

async function coach(files: string[], { json }: { json: boolean }): Promise<void> {
  // By id, since two files may hold one game.
  const wins = new Map<string, CoachedGame & { readonly board: string }>();
  let games = 0;
  for await (const { file, read } of readReplays(files)) {
    if ('error' in read) {
      reportFailure(json, { file }, read.error);
    } else {
      const { game, isRetry } = read.value;
      const { rows, cols, mines } = game.rules;
      const coached = { ...coachedGame(game, true), board: `${cols}x${rows}/${mines}` };
      const { result, bbbv } = statisticsOf(game);
      if (result === 'won' && !isRetry && !isOneClick({ bbbv })) wins.set(idOf(game), coached);
      if (!games++ && !json) console.log(tableLine(['time', ...KINDS], 'file'));
      printGame(json, file, coached);
    }
    await waitForReader();
  }
  // Only whole games on boards of one size can be averaged.
  const alike = maxBy(
    Object.values(groupBy([...wins.values()], ({ board }) => board)),
    (all) => all.length,
  );
  const advice = adviceFor(alike ?? []);
  const basis = { wins: alike?.length ?? 0, board: alike?.[0].board ?? null };
  if (json) printJson({ games, ...basis, ...adviceKeys(advice) });
  else if (games) console.log(`\n${adviceLines(basis, advice).join('\n')}`);
}

function printGame(json: boolean, file: string, { timeMs, parts }: CoachedGame): void {
  const budgetMs = recordOf(KINDS, (kind) => spentOn(parts, kind).ms);
  if (json) return printJson({ file, timeMs, budgetMs });
  const figures = [timeMs, ...Object.values(budgetMs)].map((ms) => (ms / 1000).toFixed(3));
  console.log(tableLine(figures, printable(file)));
}

function adviceKeys(advice?: Advice): object {
  const { comparison, findings = [] } = advice ?? {};
  return {
    comparedWith: comparison?.with ?? null,
    comparedTimeMs: comparison ? Math.round(comparison.timeMs) : null,
    findings: findings.map((finding) => ({
      kind: kindOf(finding.topic),
      ms: Math.round(excessMs(finding)),
      topic: finding.topic,
      spentMs: Math.round(finding.spentMs),
      comparedMs: Math.round(finding.comparedMs),
      pattern: finding.pattern,
    })),
  };
}

function adviceLines(basis: { wins: number; board: string | null }, advice?: Advice): string[] {
  if (!advice) {
    return [`Too few games to tell: it takes ${MIN_GAMES} wins on one size, not ${basis.wins}.`];
  }
  const others = `${COMPARED[advice.comparison.with]}, at ${seconds(advice.comparison.timeMs)} s,`;
  const findings = advice.findings.map(
    ({ topic, spentMs, comparedMs }) =>
      `${TOPIC_NAMES[topic]} take you ${seconds(spentMs)} s a game. ` +
      `${others} spend ${seconds(comparedMs)} s.`,
  );
  const heading = `In ${basis.wins} wins on ${basis.board}:`;
  return [heading, ...(findings.length ? findings : ['Nothing stands out.'])];
}
