import { cellCount } from '../../engine/grid';
import { Layout } from '../../engine/layout';
import { BoardSpec, LEVELS, Level } from '../../engine/levels';
import { seededRandom } from '../../engine/random';
import { generateNoGuess } from './generate';

export interface DailyBoard {
  readonly spec: BoardSpec;
  /** The cell from which logic alone finishes the board. */
  readonly start: number;
  readonly layout: Layout;
}

const GRADES = { beginner: 'easy', intermediate: undefined, expert: 'hard' } as const;

/** The no-guess board of a date written as YYYY-MM-DD, the same for everyone. */
export function dailyBoard(date: string, level: Level = 'intermediate'): DailyBoard {
  const spec = LEVELS[level];
  // Intermediate was once the only board, and keeps its seeds.
  const name = level === 'intermediate' ? date : `${date} ${level}`;
  const start = seededRandom(`daily start ${name}`)(cellCount(spec));
  const board = generateNoGuess(spec, start, `daily ${name}`, { logic: GRADES[level] });
  if (!board) throw new Error(`No daily board was found for ${date}.`);
  return { spec, start, layout: board.layout };
}
