import { canOpen, isOpen } from '../engine/cell';
import { GAME_VERSION, PATH_UNITS_PER_CELL, Rules } from '../engine/game';
import { layoutToHex } from '../engine/layout';
import { CellMove, Move, NoteMove } from '../engine/move';
import { isFinished, startPosition } from '../engine/position';
import { applyInPlace } from '../engine/statistics/apply-in-place';
import { pathLength } from '../engine/statistics/figures';
import { MOUSE_IDLE, MouseInput, reduceMouse } from '../input/mouse';
import { refuse } from './error';
import { cellUnder } from '../engine/grid-point';
import { MouseCode, NOWHERE, MouseLog, MouseLogEvent } from './mouse-log';
import { ReplayFile } from './replay-file';

const INPUTS: Record<Exclude<MouseCode, 'mv'>, (cell: number) => MouseInput> = {
  lc: (cell) => ({ type: 'down', button: 'left', cell }),
  lr: (cell) => ({ type: 'up', button: 'left', cell }),
  rc: (cell) => ({ type: 'down', button: 'right', cell }),
  rr: (cell) => ({ type: 'up', button: 'right', cell }),
  mc: (cell) => ({ type: 'down', button: 'middle', cell }),
  mr: (cell) => ({ type: 'up', button: 'middle', cell }),
  sc: (cell) => ({ type: 'down', button: 'left', cell, shift: true }),
};

function tracesPointer({ pointerPath }: MouseLog, code: MouseLogEvent['code']): boolean {
  if (pointerPath) return pointerPath === 'moves' && code === 'mv';
  return code !== 'mt' && code !== 'flag';
}

/** Plays a file's events through the same reducer and rules as a live mouse. */
export function playMouseLog(
  log: MouseLog,
  id: string,
): Pick<ReplayFile, 'game' | 'path' | 'pathLength'> {
  const { board, questionMarks, mode = 'classic', cellSize = PATH_UNITS_PER_CELL } = log;
  const { rows, cols, mines, layout } = board;
  const rules: Rules = { rows, cols, mines, mode, questionMarks };
  const toPathUnits = (pixels: number): number => (pixels * PATH_UNITS_PER_CELL) / cellSize;
  const moves: Move[] = [];
  const path: number[] = [];
  let position = startPosition(rules, layout);
  let mouse = MOUSE_IDLE;
  let startMs: number | undefined;
  let at = 0;
  let openings = 0;
  const saved = new Set(log.savedGuesses);

  for (const event of log.events) {
    const { code, ms, x, y } = event;
    // A real file's clock can step back.
    if (startMs !== undefined) at = Math.max(at, ms - startMs);
    if (tracesPointer(log, code) && x !== NOWHERE) {
      // The clock stands at 0 until the start, so only the latest place is worth keeping.
      if (startMs === undefined && !log.pointerPath) path.length = 0;
      path.push(at, toPathUnits(x), toPathUnits(y));
    }
    if (code === 'mv') continue;

    const cell = cellUnder(rules, event, cellSize);
    let move: CellMove | NoteMove | undefined;
    if (code === 'mt') move = { kind: 'question-marks', on: !position.questionMarks };
    else if (code === 'flag') move = { kind: 'mark', cell };
    else {
      mouse = reduceMouse(mouse, INPUTS[code](cell));
      move = mouse.move;
    }
    if (!move) continue;
    if (log.clickChords && move.kind === 'open' && isOpen(position.cells[cell])) {
      move = { kind: 'chord', cell };
    }
    if (!layout && move.kind === 'open' && canOpen(position.cells[cell])) {
      refuse({ cause: 'damaged', part: 'board' });
    }
    const isOpening = move.kind === 'open' || move.kind === 'chord';
    const wasSaved = isOpening && saved.has(++openings);
    moves.push({ at, ...move, ...(wasSaved && { wasSaved }) });
    position = applyInPlace(position, move);
    if (position.status !== 'ready') startMs ??= ms;
    if (isFinished(position)) break;
  }
  // A recording that stops mid-game ran its clock on past the last click.
  if (at > (moves.at(-1)?.at ?? 0)) moves.push({ kind: 'pause', at });

  const hex = layout ? layoutToHex(layout) : null;
  return {
    game: { version: GAME_VERSION, id, rules, layout: hex, moves },
    path: path.map(Math.floor),
    pathLength: pathLength(path),
  };
}
