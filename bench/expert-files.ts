import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { firstPosition } from '../src/app/core/engine/game';
import { layoutToRows } from '../src/app/core/engine/layout';
import { LEVELS } from '../src/app/core/engine/levels';
import { isCellMove } from '../src/app/core/engine/move';
import { middleOfCell } from '../src/app/core/engine/grid-point';
import { FileEvent, avfFile } from '../src/testing/replay-files';
import { luckyGame } from '../src/testing/review-games';

const GAME_MS = 60_000;
const STEP_MS = 10;
/** From the text after the events, back to the hundredths of the last one. */
const LAST_HUNDREDTHS = -12;

/** Writes Arbiter files of Expert wins, about 50 kB each as real ones are. Returns their paths. */
export async function writeExpertFiles(folder: string, count: number): Promise<string[]> {
  const paths: string[] = [];
  for (let board = 0; paths.length < count; board++) {
    const bytes = Buffer.from(expertWin(`file ${board}`));
    // Each ends a hundredth later, and so is another game.
    for (let late = 0; late < 100 && paths.length < count; late++) {
      bytes[bytes.lastIndexOf('0123\rcs=') + LAST_HUNDREDTHS] = late;
      const path = join(folder, `${paths.length}.avf`);
      await writeFile(path, bytes);
      paths.push(path);
    }
  }
  return paths;
}

function expertWin(seed: string): number[] {
  const game = luckyGame(LEVELS.expert, seed, 0);
  const { layout = new Uint8Array() } = firstPosition(game);
  const clicks = game.moves.filter(isCellMove);
  const steps = Math.floor(GAME_MS / STEP_MS / clicks.length);
  const events = clicks.flatMap(({ kind, cell }, index): FileEvent[] => {
    const [from, to] = [clicks[index - 1]?.cell ?? cell, cell].map((end) =>
      middleOfCell(game.rules, end, 16),
    );
    const at = index === clicks.length - 1 ? GAME_MS : (index + 1) * steps * STEP_MS;
    const way = Array.from({ length: steps }, (_, step): FileEvent => {
      const along = (axis: 'x' | 'y'): number =>
        Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
      return [at - (steps - step) * STEP_MS, 'mv', along('x'), along('y')];
    });
    const button = ({ open: 'l', mark: 'r', chord: 'm' } as const)[kind];
    return [...way, [at, `${button}c`, to.x, to.y], [at, `${button}r`, to.x, to.y]];
  });
  return avfFile({ board: layoutToRows(game.rules, layout), events });
}
