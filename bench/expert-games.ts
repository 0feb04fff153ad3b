import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { GAME_VERSION, Game } from '../src/app/core/engine/game';
import { Size, cellAt } from '../src/app/core/engine/grid';
import { countMines, layoutFromRows, layoutToHex } from '../src/app/core/engine/layout';
import { LEVELS, levelOf } from '../src/app/core/engine/levels';
import { Move } from '../src/app/core/engine/move';
import { MOUSE_IDLE, MouseButton, reduceMouse } from '../src/app/core/input/mouse';
import { luckyGame } from '../src/testing/review-games';

const TRACES = '../shared/data/traces';
const GAMES = 10;
const GAMBLE_PERCENT = 5;
const BUTTONS: Record<string, MouseButton> = { l: 'left', r: 'right', m: 'middle' };

interface Trace extends Size {
  readonly mines: string[];
  readonly questionMarks: boolean;
  readonly events: [at: number, code: string, row: number, col: number][];
}

export function seededGames(): Game[] {
  return Array.from({ length: GAMES }, (_, seed) =>
    luckyGame(LEVELS.expert, `review ${seed}`, GAMBLE_PERCENT),
  );
}

/** None without the outside data. */
export function recordedGames(): Game[] {
  if (!existsSync(TRACES)) return [];
  return readdirSync(TRACES)
    .map((name) => gameOf(name, JSON.parse(readFileSync(`${TRACES}/${name}`, 'utf8')) as Trace))
    .filter(({ rules }) => levelOf(rules) === 'expert');
}

export function coldReviews(games: readonly Game[]): number[] {
  return coldTimes('solver/review/review', 'reviewGame(game)', games);
}

/** Times a call into a module of `core`. Each game gets a new process, so nothing is compiled yet. */
export function coldTimes(module: string, call: string, games: readonly Game[]): number[] {
  const contents = `
    import { readFileSync } from 'node:fs';
    import * as core from './src/app/core/${module}';
    const game = JSON.parse(readFileSync(0, 'utf8'));
    const start = performance.now();
    core.${call};
    process.stdout.write(String(performance.now() - start));
  `;
  const [script] = buildSync({
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    minify: true,
    platform: 'node',
    write: false,
  }).outputFiles;
  return games.map((game) =>
    Number(execFileSync(process.execPath, ['-e', script.text], { input: JSON.stringify(game) })),
  );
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
