import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { median, percentile } from 'es-toolkit';
import { centreOf } from '../src/app/core/engine/grid';
import { BoardSpec, LEVELS, LOGIC_LEVELS, Logic } from '../src/app/core/engine/levels';
import { playByHints } from '../src/app/core/variants/autoplay';
import { generateNoGuess } from '../src/app/core/solver/generate/generate';
import { solve } from '../src/app/core/solver/odds/solve';
import { makePuzzle } from '../src/app/core/solver/puzzles/puzzle';
import { THEMES } from '../src/app/core/solver/puzzles/themes';
import { View } from '../src/app/core/solver/view';
import { playGames } from '../src/cli/commands/autoplay-games';
import { timed } from '../src/cli/timed';
import { viewOf } from '../src/testing/views';
import { Figure, millisecondsOf } from './measure';

const POSITIONS = '../shared/data/positions.json';
const DENSE: BoardSpec = { rows: 30, cols: 30, mines: 250 };
const WARM_UP_SOLVES = 3000;
const TIMED_SOLVES = 5000;

interface Solved {
  readonly id: string;
  readonly mines: number;
  readonly view: string[];
  readonly probabilities: (number | null)[];
}

export function runSolver(games: number): Figure[] {
  const figures: Figure[] = [];
  if (existsSync(POSITIONS)) {
    const solved = JSON.parse(readFileSync(POSITIONS, 'utf8')) as Solved[];
    const expert = solved.filter(({ id }) => id.startsWith('expert'));
    const views = expert.map(({ view, mines }) => viewOf(view, mines));
    figures.push(knownAnswers(solved), warmSolves('the reference set', views));
  }
  return [
    ...figures,
    warmSolves('100 seeded games', expertPositions(100)),
    expertBoards(1000),
    ...gradesAndPuzzles(200),
    denseBoards(200),
    autoplay(games),
  ];
}

function knownAnswers(solved: readonly Solved[]): Figure {
  let worst = 0;
  let slowest = 0;
  for (const { view, mines, probabilities } of solved) {
    const { result, ms } = timed(() => solve(viewOf(view, mines)));
    const errors = probabilities.map((risk, cell) =>
      risk === null ? 0 : Math.abs(risk - result.probabilities[cell]),
    );
    worst = Math.max(worst, ...errors);
    slowest = Math.max(slowest, ms);
  }
  return {
    name: `${solved.length} positions with known odds`,
    measured: `largest error ${worst.toExponential(0)}, slowest ${slowest.toFixed(0)} ms`,
    target: 'within 1e-9, each under 1 s',
    met: worst <= 1e-9 && slowest < 1000,
  };
}

function expertPositions(games: number): View[] {
  return Array.from({ length: games }, (_, game) => [
    ...playByHints(LEVELS.expert, 'classic', `positions ${game}`),
  ])
    .flat()
    .filter(({ status }) => status === 'playing');
}

function warmSolves(source: string, views: readonly View[]): Figure {
  const times = Array.from({ length: WARM_UP_SOLVES + TIMED_SOLVES }, (_, index) =>
    millisecondsOf(() => solve(views[index % views.length])),
  ).slice(WARM_UP_SOLVES);
  const [middle, p99] = [median(times), percentile(times, 99)];
  return {
    name: `Expert positions from ${source}, warm`,
    measured: `median ${middle.toFixed(3)} ms, p99 ${p99.toFixed(2)} ms`,
    target: 'median 0.2 ms, p99 1 ms',
    met: middle <= 0.2 && p99 <= 1,
  };
}

function generateBoards(
  spec: BoardSpec,
  count: number,
  logic?: Logic,
): { p95: number; repaired: number } {
  const runs = Array.from({ length: count }, (_, seed) =>
    timed(() => generateNoGuess(spec, centreOf(spec), `bench ${seed}`, { logic })),
  );
  if (runs.some(({ result }) => !result)) throw new Error('The generator found no board.');
  const times = runs.map(({ ms }) => ms);
  return {
    p95: percentile(times, 95),
    repaired: runs.filter(({ result }) => result?.repaired).length,
  };
}

function expertBoards(count: number): Figure {
  const { p95, repaired } = generateBoards(LEVELS.expert, count);
  return {
    name: `No-guess Expert, ${count} boards`,
    measured: `p95 ${p95.toFixed(1)} ms, ${repaired} repaired`,
    target: 'p95 11 ms, none repaired',
    met: p95 <= 11 && repaired === 0,
  };
}

function gradesAndPuzzles(count: number): Figure[] {
  const ungraded = generateBoards(LEVELS.expert, 5 * count).p95;
  const figure = (name: string, p95s: Map<string, number>, limit: number): Figure => ({
    name,
    measured: [...p95s].map(([kind, p95]) => `${kind} ${(p95 / ungraded).toFixed(1)}×`).join(', '),
    baseline: `Ungraded no-guess Expert: p95 ${ungraded.toFixed(1)} ms`,
    target: `each p95 within ${limit}×`,
    met: Math.max(...p95s.values()) <= limit * ungraded,
  });
  const grades = LOGIC_LEVELS.map(
    (logic) => [logic, generateBoards(LEVELS.expert, count, logic).p95] as const,
  );
  const puzzles = THEMES.map((theme) => {
    const times = Array.from({ length: count }, (_, index) =>
      millisecondsOf(() => makePuzzle({ seed: 'bench', index, theme })),
    );
    return [theme, percentile(times, 95)] as const;
  });
  return [
    figure(`No-guess Expert by grade, ${count} boards each`, new Map(grades), 75),
    figure(`Puzzles by theme, ${count} each`, new Map(puzzles), 50),
  ];
}

function denseBoards(count: number): Figure {
  const { p95 } = generateBoards(DENSE, count);
  const peer = tathamP95(DENSE, count);
  // Without Tatham's Mines here, its p95 on CI's kind of machine stands in.
  const limit = 2 * (peer ?? 26);
  return {
    name: `No-guess 30 × 30 with 250 mines, ${count} boards`,
    measured: `p95 ${p95.toFixed(1)} ms`,
    baseline: `Tatham's Mines: ${peer === undefined ? 'not installed' : `p95 ${peer.toFixed(1)} ms`}`,
    target: peer === undefined ? `p95 ${limit} ms` : "p95 within 2× Tatham's",
    met: p95 <= limit,
  };
}

/** By its own clock for each board, which leaves out its start-up. */
function tathamP95({ rows, cols, mines }: BoardSpec, count: number): number | undefined {
  const options = ['--time-generation', '--generate', String(count), `${cols}x${rows}n${mines}`];
  for (const program of ['sgt-mines', '/usr/games/sgt-mines']) {
    const { status, stdout } = spawnSync(program, options, { encoding: 'utf8' });
    if (status !== 0) continue;
    const times = [...stdout.matchAll(/: ([\d.]+)$/gm)].map(
      ([, seconds]) => 1000 * Number(seconds),
    );
    if (times.length === count) return percentile(times, 95);
  }
  return undefined;
}

function autoplay(games: number): Figure {
  const score = playGames(LEVELS.expert, { mode: 'classic', games, seed: 'bench' });
  const { wins, gamesPerSecond, slowestMoveMs } = score;
  const percent = (100 * wins) / games;
  return {
    name: `Classic Expert by the hints, ${games} games`,
    measured: `${percent.toFixed(2)}% won, ${gamesPerSecond} games/s, slowest move ${slowestMoveMs} ms`,
    target: '39.5% won, 25 games/s, no move over 250 ms',
    met: percent >= 39.5 && gamesPerSecond >= 25 && slowestMoveMs <= 250,
  };
}
