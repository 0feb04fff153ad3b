// A game may have been played by touch or by keys, so its buttons are made up from its moves:
// a left click opens, a right click marks and a middle click chords. The exception is a chord that
// began as a mark, whose right button stays down until the left one joins it.
import { FLAG } from '../../engine/cell';
import {
  Game,
  PATH_UNITS_PER_CELL,
  PointerPath,
  durationOf,
  firstPosition,
} from '../../engine/game';
import { OFF_GRID, cellCount } from '../../engine/grid';
import { GridPoint, cellUnder, middleOfCell } from '../../engine/grid-point';
import { layoutToRows } from '../../engine/layout';
import { CellMove, Move, isCellMove } from '../../engine/move';
import { applyInPlace } from '../../engine/statistics/apply-in-place';
import { statisticsOf } from '../../engine/statistics/statistics';
import { standardLevel } from '../board';
import { MouseCode } from '../mouse-log';
import { OWN_PROGRAM } from '../replay-file';
import { oneLine } from '../text';

/** A longer path is thinned, so that the file stays within the size that can be read back. */
const MAX_POINTS = 300_000;
const BESIDE_THE_GRID: GridPoint = { x: -1, y: -1 };

interface Exported {
  readonly game: Game;
  readonly path: PointerPath;
  readonly player?: string;
}

export function writeRawvf({ game, path, player }: Exported): string {
  const { layout = new Uint8Array(cellCount(game.rules)) } = firstPosition(game);
  const board = layoutToRows(game.rules, layout).map((row) => row.replaceAll('.', '0'));
  const marks = marksOf(game);
  const header = headerLines({ game, path, player }, marks);
  return [...header, 'Board:', ...board, 'Events:', ...eventLines(game, path, marks), ''].join(
    '\n',
  );
}

/** How the file tells the question-mark setting. */
interface Marks {
  readonly atStart: boolean;
  /** The indexes of the moves that need an `mt` before them. */
  readonly switches: ReadonlySet<number>;
}

/**
 * Some readers stop at an `mt`. The setting matters only when a flag is taken off, so the header
 * has it as it was for the first such move, and an `mt` comes only where a later one differs.
 */
function marksOf(game: Game): Marks {
  const switches = new Set<number>();
  let position = firstPosition(game);
  let atStart: boolean | undefined;
  let told: boolean | undefined;
  game.moves.forEach((move, index) => {
    if (move.kind === 'mark' && position.cells[move.cell] === FLAG) {
      if (told === !position.questionMarks) switches.add(index);
      told = position.questionMarks;
      atStart ??= told;
    }
    position = applyInPlace(position, move);
  });
  return { atStart: atStart ?? game.rules.questionMarks, switches };
}

const seconds = (ms: number): string => (ms / 1000).toFixed(3);

function headerLines({ game, path, player = '' }: Exported, marks: Marks): string[] {
  const { rules } = game;
  const { timeMs, bbbv } = statisticsOf(game);
  const saved = game.moves
    .filter(({ kind }) => kind === 'open' || kind === 'chord')
    .flatMap((move, index) => ('wasSaved' in move ? [index + 1] : []));
  const header = {
    RawVF_Version: 'Rev6',
    Encoding: 'UTF-8',
    Program: OWN_PROGRAM,
    Player: oneLine(player),
    Level: ['Beginner', 'Intermediate', 'Expert'][standardLevel(rules)] ?? 'Custom',
    Width: rules.cols,
    Height: rules.rows,
    Mines: rules.mines,
    Marks: marks.atStart ? 'On' : 'Off',
    Time: seconds(timeMs),
    BBBV: bbbv,
    Mode: 'Classic',
    Dealing: rules.isFixed ? 'opening' : rules.mode,
    ...(saved.length > 0 && { SavedGuesses: saved.join(' ') }),
    // Clicks need a place even where no pointer was, and those places are no part of its path.
    PointerPath: path.length ? 'Moves' : 'None',
    ...(game.layout === null && { MinesLaid: 'No' }),
  };
  return Object.entries(header).map(([key, value]) => `${key}: ${value}`);
}

function eventLines(game: Game, path: PointerPath, marks: Marks): string[] {
  const { rules, moves } = game;
  const buttons = buttonsOfMoves(moves);
  const stride = 3 * Math.ceil(path.length / 3 / MAX_POINTS);
  const lines: string[] = [];
  let point = BESIDE_THE_GRID;
  let pointer = point;
  let nextPoint = 0;
  let writtenTo = 0;
  const write = (at: number, code: MouseCode | 'mt'): void => {
    const [col, row] = [point.x, point.y].map((units) => Math.floor(units / PATH_UNITS_PER_CELL));
    lines.push(`${seconds(at)} ${code} ${col + 1} ${row + 1} (${point.x} ${point.y})`);
    writtenTo = at;
  };

  moves.forEach((move, index) => {
    // A reader stops at the last move, so the rest of the path comes before it.
    const until = index === moves.length - 1 ? Infinity : move.at;
    for (; nextPoint < path.length && path[nextPoint] <= until; nextPoint += stride) {
      point = pointer = { x: path[nextPoint + 1], y: path[nextPoint + 2] };
      write(Math.min(path[nextPoint], move.at), 'mv');
    }
    if (isCellMove(move) && cellUnder(rules, point) !== move.cell) {
      point = move.cell === OFF_GRID ? BESIDE_THE_GRID : middleOfCell(rules, move.cell);
    }
    if (marks.switches.has(index)) write(move.at, 'mt');
    for (const code of buttons[index]) write(move.at, code);
  });
  // An unfinished game's time is that of its last event, which a pause or a hint doesn't have.
  point = pointer;
  if (writtenTo < durationOf(game)) write(durationOf(game), 'mv');
  return lines;
}

const CLICKS: Record<CellMove['kind'], readonly MouseCode[]> = {
  open: ['lc', 'lr'],
  mark: ['rc', 'rr'],
  chord: ['mc', 'mr'],
};

function buttonsOfMoves(moves: readonly Move[]): (readonly MouseCode[])[] {
  const buttons = moves.map((move) => (isCellMove(move) ? CLICKS[move.kind] : []));
  let lastMark: number | undefined;
  moves.forEach((move, index) => {
    if (move.kind === 'mark') lastMark = index;
    else if (move.kind === 'open') lastMark = undefined;
    else if (move.kind === 'chord' && move.afterMark && lastMark !== undefined) {
      buttons[lastMark] = ['rc'];
      buttons[index] = ['lc', 'lr', 'rr'];
      lastMark = undefined;
    }
  });
  return buttons;
}
