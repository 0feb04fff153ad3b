import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { median } from 'es-toolkit';
import { GAME_VERSION, Game } from '../src/app/core/engine/game';
import { Size, cellAt } from '../src/app/core/engine/grid';
import { countMines, layoutFromRows, layoutToHex } from '../src/app/core/engine/layout';
import { LEVELS, levelOf } from '../src/app/core/engine/levels';
import { Move } from '../src/app/core/engine/move';
import { MOUSE_IDLE, MouseButton, reduceMouse } from '../src/app/core/input/mouse';
import { hintFor } from '../src/app/core/solver/proof/hint';
import { luckyGame, positionsOf } from '../src/testing/review-games';
import { viewOf } from '../src/testing/views';
import { Figure, millisecondsOf } from './measure';

const TRACES = '../shared/data/traces';
const LATTICES = '../shared/data/lattices.json';
const GAMES = 10;
const GAMBLE_PERCENT = 5;
const REVIEW_TARGET_MS = 300;
const HINT_TARGET_MS = 200;
const BUTTONS: Record<string, MouseButton> = { l: 'left', r: 'right', m: 'middle' };

const REVIEW_ONE_GAME = `
  import { readFileSync } from 'node:fs';
  import { reviewGame } from './src/app/core/solver/review/review';
  const game = JSON.parse(readFileSync(0, 'utf8'));
  const start = performance.now();
  reviewGame(game);
  process.stdout.write(String(performance.now() - start));
`;

interface Trace extends Size {
  readonly mines: string[];
  readonly questionMarks: boolean;
  readonly events: [at: number, code: string, row: number, col: number][];
}

/** How long a whole Expert review takes in a new worker, and how long a hint takes. */
export async function reviewFigures(): Promise<Figure[]> {
  const seeded = Array.from({ length: GAMES }, (_, seed) =>
    luckyGame(LEVELS.expert, `review ${seed}`, GAMBLE_PERCENT),
  );
  const figures = [
    figure(`Expert review, cold, ${GAMES} seeded games`, coldReviews(seeded), REVIEW_TARGET_MS),
    figure('Hint at every move of those games', seeded.flatMap(hintTimes), HINT_TARGET_MS),
  ];
  if (existsSync(TRACES)) {
    const recorded = readdirSync(TRACES)
      .map((name) => gameOf(name, JSON.parse(readFileSync(`${TRACES}/${name}`, 'utf8')) as Trace))
      .filter(({ rules }) => levelOf(rules) === 'expert');
    const name = `Expert review, cold, ${recorded.length} recorded games`;
    figures.push(figure(name, coldReviews(recorded), REVIEW_TARGET_MS));
  }
  if (existsSync(LATTICES)) {
    const lattices = JSON.parse(readFileSync(LATTICES, 'utf8')) as {
      view: string[];
      mines: number;
    }[];
    const times = lattices.map(({ view, mines }) =>
      millisecondsOf(() => hintFor(viewOf(view, mines), 0)),
    );
    figures.push(figure('Hint on positions built to exhaust a solver', times, HINT_TARGET_MS));
  }
  return Promise.resolve(figures);
}

function figure(name: string, times: readonly number[], targetMs: number): Figure {
  const slowest = Math.max(...times);
  return {
    name,
    measured: `median ${median(times).toFixed(1)} ms, slowest ${slowest.toFixed(0)} ms`,
    target: `each under ${targetMs} ms`,
    met: slowest < targetMs,
  };
}

/** Each game gets a new process, so that nothing has been compiled for it. */
function coldReviews(games: readonly Game[]): number[] {
  const [script] = buildSync({
    stdin: { contents: REVIEW_ONE_GAME, resolveDir: '.' },
    bundle: true,
    minify: true,
    platform: 'node',
    write: false,
  }).outputFiles;
  return games.map((game) =>
    Number(execFileSync(process.execPath, ['-e', script.text], { input: JSON.stringify(game) })),
  );
}

function hintTimes(game: Game): number[] {
  return positionsOf(game).map((position) => millisecondsOf(() => hintFor(position, 0)));
}

function gameOf(id: string, trace: Trace): Game {
  const { rows, cols, questionMarks } = trace;
  const layout = layoutFromRows(trace.mines);
  const moves: Move[] = [];
  let mouse = MOUSE_IDLE;
  for (const [at, [button, edge], row, col] of trace.events) {
    const type = edge === 'd' ? 'down' : 'up';
    mouse = reduceMouse(mouse, { type, button: BUTTONS[button], cell: cellAt(trace, row, col) });
    if (mouse.move) moves.push({ ...mouse.move, at });
  }
  const rules = { rows, cols, mines: countMines(layout), mode: 'classic', questionMarks } as const;
  return { version: GAME_VERSION, id, rules, layout: layoutToHex(layout), moves };
}
