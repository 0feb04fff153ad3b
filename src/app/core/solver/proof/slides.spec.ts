import { luckyGame, positionsOf } from '../../../../testing/review-games';
import { randomView } from '../../../../testing/views';
import { open, play } from '../../../../testing/boards';
import { FLAG, isOpen } from '../../engine/cell';
import { colOf, neighbours, rowOf } from '../../engine/grid';
import { layoutToRows } from '../../engine/layout';
import { LEVELS } from '../../engine/levels';
import { dailyBoard } from '../generate/daily';
import { solve } from '../odds/solve';
import { makePuzzle } from '../puzzles/puzzle';
import { View } from '../view';
import { explainCell } from './explain';
import { hintFor } from './hint';
import { Proof } from './proof';
import { Slide, slidesOf } from './slides';

/** What a reader can count: only the board, and what the slide draws on it. */
function pictureOf(view: View, { clues, known, found, shaded }: Slide) {
  const covered = (cells: readonly number[]) => cells.filter((cell) => !isOpen(view.cells[cell]));
  const marks = new Map(known.map(({ cell, isMine }) => [cell, isMine]));
  const lettered = clues.map(({ cell, letter }) => {
    const around = covered(neighbours(view, cell));
    const mines = around.filter((near) => marks.get(near)).length;
    const free = around.filter((near) => !marks.has(near));
    const rest = free.filter((near) => !shaded.includes(near));
    const value = view.cells[cell];
    return { letter, value, around, mines, free, rest, needs: value - mines };
  });
  const outlined = [...new Set(lettered.flatMap(({ free }) => free))];
  const placed = known.filter(({ isMine }) => isMine).length;
  const elsewhere = covered([...view.cells.keys()]).length - marks.size - outlined.length;
  const finds = (cells: number[], isMine: boolean) =>
    cells.every((cell) => found.some((fact) => fact.cell === cell && fact.isMine === isMine));
  /** Every number of mines that the outlined cells can hold. */
  const counts = (at = 0, mines: number[] = []): number[] => {
    const fits = lettered.every(({ free, needs }) => {
      const has = free.filter((cell) => mines.includes(cell)).length;
      return has <= needs && has + free.filter((c) => outlined.indexOf(c) >= at).length >= needs;
    });
    if (!fits) return [];
    if (at === outlined.length) return [mines.length];
    return [...counts(at + 1, mines), ...counts(at + 1, [...mines, outlined[at]])];
  };
  return { lettered, placed, left: view.mines - placed, elsewhere, finds, counts };
}

/** The sentences of a slide whose numbers the picture doesn't bear out. */
function untrue(view: View, slide: Slide) {
  const { lettered, placed, left, elsewhere, finds, counts } = pictureOf(view, slide);
  const pattern = () => lettered.map(({ needs }) => needs);
  return slide.phrases.filter(({ key, params = {} }) => {
    const { count, needs, value, room, name } = params as Record<string, number>;
    const clue = lettered.find(({ letter }) => letter === (params['clue'] ?? 'A'))!;
    const other = lettered.find((each) => each !== clue)!;
    const isShared = () =>
      slide.shaded.every((c) => lettered.every(({ free }) => free.includes(c)));
    const truths: Record<string, () => boolean> = {
      allMines: () =>
        count === clue.value && count === clue.around.length && finds(clue.free, true),
      allMinesLeft: () =>
        count === clue.needs && count === clue.free.length && finds(clue.free, true),
      zero: () => clue.value === 0 && finds(clue.free, false),
      satisfied: () => count === clue.value && count === clue.mines,
      othersSafe: () => count === clue.free.length && finds(clue.free, false),
      needsMore: () => count === clue.mines && needs === clue.needs,
      sharedAll: () => isShared() && !clue.rest.length && count === clue.needs,
      sharedAtMost: () => isShared() && count === clue.needs,
      restMines: () =>
        needs === clue.needs &&
        count === clue.rest.length &&
        count === needs - other.needs &&
        finds(clue.rest, true),
      restSafe: () =>
        count === clue.rest.length &&
        clue.needs === other.needs - other.rest.length &&
        finds(clue.rest, false),
      tooMany: () => value === clue.value && count === clue.mines && count > value,
      tooFew: () => count === clue.value && room === clue.mines + clue.free.length && room < count,
      clash: () =>
        needs === clue.needs && count === needs - clue.rest.length && count > other.needs,
      total: () => count === view.mines,
      totalLeft: () => count === placed && params['left'] === left,
      totalExceeded: () => count === placed && left < 0,
      outlinesHold: () => counts().every((mines) => mines === count),
      outlinesAtLeast: () => counts().every((mines) => mines >= count),
      outlinesAtMost: () => counts().every((mines) => mines <= count),
      noneElsewhere: () => Math.min(...counts()) === left,
      allElsewhere: () => count === elsewhere && Math.max(...counts()) + count === left,
      totalTooMany: () => Math.min(...counts()) > left,
      totalTooFew: () => count === elsewhere && Math.max(...counts()) + count < left,
      totalMismatch: () => counts().every((mines) => mines > left || mines + elsewhere < left),
      pair: () => pattern().sort().join('-') === `${name}` && !placed,
      pairReduced: () => pattern().sort().join('-') === `${name}`,
      pattern: () => lettered.map((each) => each.value).join('-') === `${name}`,
      patternReduced: () => pattern().join('-') === `${name}`,
    };
    const sentence = key.replace('hints.', '');
    const named = (Number(params['row']) - 1) * view.cols + Number(params['col']) - 1;
    if ('row' in params && named !== slide.found[0].cell) return true;
    if (/^(suppose|refuted|cases)/.test(sentence)) return !('row' in params);
    const truth = truths[sentence.replace('oneMine', 'allMines')];
    return truth ? !truth() : Object.keys(params).length > 0;
  });
}

/** The marks that no earlier step found, or that outlast the supposition they rest on. */
function unproven(view: View, proof: Proof) {
  const scopes = [new Map<number, boolean>()];
  return slidesOf(proof, view).flatMap(({ known, found }, index) => {
    const kind = proof.steps.at(index)?.kind;
    if (kind === 'refuted') scopes.pop();
    const baseless = known.filter(
      ({ cell, isMine }) => !scopes.some((s) => s.get(cell) === isMine),
    );
    if (kind === 'suppose') scopes.push(new Map());
    for (const { cell, isMine } of found) scopes.at(-1)!.set(cell, isMine);
    return baseless;
  });
}

function faults(view: View, proof: Proof) {
  const sentences = slidesOf(proof, view).flatMap((slide) => untrue(view, slide));
  const found = [...sentences, ...unproven(view, proof)];
  return found.map((fault) => ({
    fault,
    cell: proof.cell,
    cols: view.cols,
    cells: view.cells.join(' '),
  }));
}

function faultsOfEveryProof(view: View) {
  const odds = solve(view);
  return [...odds.safe, ...odds.mines].flatMap((c) => faults(view, explainCell(view, c, odds)!));
}

describe('every count in every sentence agrees with the board and the marks', () => {
  it('for each certain cell of small boards', () => {
    const views = Array.from({ length: 300 }, (_, seed) => {
      const spec = { rows: 3 + (seed % 3), cols: 5, mines: 2 + (seed % 7) };
      return randomView(spec, `${seed}`, (_, random) => random(100) < 55);
    });
    expect(views.flatMap(faultsOfEveryProof)).toEqual([]);
  });

  it('for each certain cell of whole games', () => {
    const games = ['a', 'b'].map((seed) => luckyGame({ ...LEVELS.beginner, mines: 18 }, seed, 5));
    expect(games.flatMap(positionsOf).flatMap(faultsOfEveryProof)).toEqual([]);
  });

  it.each(['2026-08-22', '2026-09-06'])('for each hint of the daily board of %s', (date) => {
    const { spec, start, layout } = dailyBoard(date);
    const opened = [start];
    const position = () =>
      play(layoutToRows(spec, layout), ...opened.map((c) => open(rowOf(spec, c), colOf(spec, c))));
    for (let view = position(); view.status !== 'won'; view = position()) {
      const hint = hintFor(view, opened.at(-1)!);
      if (hint.kind !== 'safe') throw new Error('A daily board needs no guess.');
      expect(faults(view, hint.proof)).toEqual([]);
      opened.push(hint.cell);
    }
    expect(opened.length).toBeGreaterThan(22);
  });
});

it.each([0, 1, 2, 3, 4, 5, 6, 7])('marks every flag of count puzzle %i when it counts', (index) => {
  const puzzle = makePuzzle({ seed: 'qa', theme: 'count', index });
  const flags = [...puzzle.cells.keys()].filter((cell) => puzzle.cells[cell] === FLAG);
  for (const cell of puzzle.safe) {
    const proof = explainCell(puzzle, cell)!;
    expect(proof.mines).toEqual(expect.arrayContaining(flags));
    expect(faults(puzzle, proof)).toEqual([]);
  }
});
