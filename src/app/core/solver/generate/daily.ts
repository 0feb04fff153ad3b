import { cellCount } from '../../engine/grid';
import { Layout } from '../../engine/layout';
import { BoardSpec, LEVELS } from '../../engine/levels';
import { seededRandom } from '../../engine/random';
import { generateNoGuess } from './generate';

export interface DailyBoard {
  readonly spec: BoardSpec;
  /** The cell from which logic alone finishes the board. */
  readonly start: number;
  readonly layout: Layout;
}

/** The no-guess board of a date written as YYYY-MM-DD, the same for everyone. */
export function dailyBoard(date: string): DailyBoard {
  const spec = LEVELS.intermediate;
  const start = seededRandom(`daily start ${date}`)(cellCount(spec));
  const board = generateNoGuess(spec, start, `daily ${date}`);
  if (!board) throw new Error(`No daily board was found for ${date}.`);
  return { spec, start, layout: board.layout };
}
