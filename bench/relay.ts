import { existsSync, readFileSync } from 'node:fs';
import { percentile, range } from 'es-toolkit';
import { isOpen } from '../src/app/core/engine/cell';
import { BoardSpec, LEVELS } from '../src/app/core/engine/levels';
import { Position, startPosition } from '../src/app/core/engine/position';
import { relay } from '../src/app/core/solver/relay/relay';
import { solve } from '../src/app/core/solver/odds/solve';
import { quickOdds } from '../src/app/core/solver/proof/explain';
import { playByHints } from '../src/app/core/variants/autoplay';
import { playGames } from '../src/cli/commands/autoplay-games';
import { randomView } from '../src/testing/views';
import { Figure, millisecondsOf, ratioFigure } from './measure';

const LATTICES = '../shared/data/lattices.json';
const REPEATS = 5;

/** A guess that Strict must move the mines for: a mine if it is forced, and else a safe cell. */
function relaying(position: Position): (() => unknown) | undefined {
  const { probabilities, safe, exact } = quickOdds(position);
  const wanted = Number(!safe.length || !exact);
  const cell = probabilities.findIndex(
    (risk, at) => risk > 0 && risk < 1 && position.layout?.[at] === wanted,
  );
  return cell < 0
    ? undefined
    : () => relay({ rule: 'strict', position, targets: [cell], seed: '' });
}

/** The least of a few runs, so that no pause of the machine counts. */
const timeOf = (work: () => unknown): number =>
  Math.min(...range(REPEATS).map(() => millisecondsOf(work)));

function expertFigure(): Figure {
  const positions = range(60).flatMap((game) => [
    ...playByHints(LEVELS.expert, 'fair', `relay ${game}`),
  ]);
  const pairs = positions.flatMap((position) => {
    const work = position.status === 'playing' && relaying(position);
    return work ? [[timeOf(work), timeOf(() => solve(position))]] : [];
  });
  const [relaid, solved] = [0, 1].map((side) =>
    percentile(
      pairs.map((pair) => pair[side]),
      99,
    ),
  );
  return ratioFigure(
    `A re-laying on Expert, p99 of ${pairs.length}`,
    relaid,
    solved,
    'one solve',
    10,
  );
}

/** The lattices give no mines, so each is dealt afresh with its own size, total and clue cells. */
function latticeFigures(): Figure[] {
  const given = existsSync(LATTICES)
    ? (JSON.parse(readFileSync(LATTICES, 'utf8')) as (BoardSpec & { view: string[] })[])
    : [];
  const large = {
    rows: 100,
    cols: 100,
    mines: 2500,
    view: range(100).map((row) => (row % 2 ? '.1' : '..').repeat(50)),
  };
  const works = [...given, large].flatMap(({ rows, cols, mines, view }) => {
    const signs = view.join('');
    const { cells, layout } = randomView(
      { rows, cols, mines },
      'lattice',
      (cell) => signs[cell] !== '.',
    );
    const safeLeft = cells.filter((code) => !isOpen(code)).length - mines;
    const start = startPosition({ rows, cols, mines, questionMarks: false }, layout);
    const position: Position = { ...start, cells, safeLeft, status: 'playing' };
    const work = relaying(position);
    return work ? [{ work, position }] : [];
  });
  const slowest = (time: (each: (typeof works)[number]) => number): number =>
    Math.max(...works.map(time));
  const moved = works.filter(({ work }) => work()).length;
  const before = process.resourceUsage().maxRSS;
  const relaid = slowest(({ work }) => timeOf(work));
  const growth = process.resourceUsage().maxRSS / before;
  const solved = slowest(({ position }) => millisecondsOf(() => solve(position)));
  return [
    ratioFigure(
      `The slowest re-laying on ${works.length} lattices, of which ${moved} moved`,
      relaid,
      solved,
      'the slowest solve',
      1,
    ),
    {
      name: `Peak memory after ${REPEATS} more rounds of those`,
      measured: `${growth.toFixed(2)}×`,
      baseline: 'after the first',
      target: 'level (within 1.2×)',
      met: growth <= 1.2,
    },
  ];
}

export function runRelay(games: number): Figure[] {
  const figures = [expertFigure(), ...latticeFigures()];
  const { wins } = playGames(LEVELS.expert, { mode: 'fair', games, seed: 'fair' });
  return [
    ...figures,
    {
      name: 'Fair Expert by the hints',
      measured: `${wins} of ${games} won`,
      target: 'all',
      met: wins === games,
    },
  ];
}
