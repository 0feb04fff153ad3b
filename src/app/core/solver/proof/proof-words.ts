// The page loads this file, so it takes only types from the solver.
import { Size, colOf, rowOf } from '../../engine/grid';
import type { MineCount, Proof, Reading, Step } from './proof';
import { sharedCells } from './step';

type Params = Record<string, string | number>;

/** One sentence: a catalogue's key, whose singular or plural `params.count` chooses. */
export interface Phrase {
  readonly key: string;
  readonly params?: Params;
}

/** Gives the letter that a clue's cell has on the board. */
export type Lettering = (cell: number) => string;

export function say(name: string, params?: Params): Phrase {
  return params ? { key: `hints.${name}`, params } : { key: `hints.${name}` };
}

/** Counted from 1. */
export function place(size: Size, cell: number): Params {
  return { row: rowOf(size, cell) + 1, col: colOf(size, cell) + 1 };
}

export function claimPhrase({ cell, isMine }: Proof, size: Size, isFlagged: boolean): Phrase {
  if (isMine) return say('cellIsMine', place(size, cell));
  return say(isFlagged ? 'wrongFlag' : 'cellIsSafe', place(size, cell));
}

/**
 * A step in sentences, which call its clues by their letters. "This cell" would be taken for the
 * cell that the whole proof is about, so a single cell is called by its place.
 */
export function stepPhrases(step: Step, letterOf: Lettering, size: Size): Phrase[] {
  const { kind, clues, found, count } = step;
  const where = found.length ? place(size, found[0].cell) : {};
  if (count) return [...minesLeft(count), ...countPhrases(step, count, where)];
  const ofCell = (name: string): Phrase[] => [
    say(name + (found[0].isMine ? 'Mine' : 'Safe'), where),
  ];
  switch (kind) {
    case 'suppose':
      return ofCell(step.known.length ? 'supposeAlso' : 'suppose');
    case 'refuted':
    case 'cases':
      return ofCell(kind);
    case 'overlap':
    case 'clash':
      return [
        ...[...clues]
          .sort((a, b) => a.cell - b.cell)
          .flatMap((clue) => subtraction(clue, letterOf(clue.cell))),
        ...comparison(step, letterOf),
      ];
    default:
      return oneClue(step, letterOf(clues[0].cell), where);
  }
}

function subtraction({ value, needs }: Reading, clue: string): Phrase[] {
  return needs === value ? [] : [say('needsMore', { clue, count: value - needs, needs })];
}

function oneClue({ kind, clues: [reading] }: Step, clue: string, where: Params): Phrase[] {
  const { value, needs, covered, undecided } = reading;
  const count = undecided.length;
  switch (kind) {
    case 'too-many':
      return [say('tooMany', { clue, value, count: value - needs })];
    case 'too-few':
      return [say('tooFew', { clue, count: value, room: value - needs + count })];
    case 'all-safe':
      if (value === 0) return [say('zero', { clue })];
      return [say('satisfied', { clue, count: value }), say('othersSafe', { count })];
    default: {
      const name = count === 1 ? 'oneMine' : 'allMines';
      if (count === covered.length) return [say(name, { clue, count, ...where })];
      return [...subtraction(reading, clue), say(`${name}Left`, { clue, count, ...where })];
    }
  }
}

function comparison(step: Step, letterOf: Lettering): Phrase[] {
  const [low, high] = step.clues;
  const shared = sharedCells(step).length;
  const [lowRest, highRest] = [low.undecided.length - shared, high.undecided.length - shared];
  const ofLow = { clue: letterOf(low.cell), count: low.needs };
  const ofHigh = { clue: letterOf(high.cell), needs: high.needs };
  const atMost = say('sharedAtMost', ofLow);
  if (step.kind === 'clash') {
    return [atMost, say('clash', { ...ofHigh, count: high.needs - highRest })];
  }
  if (highRest) return [atMost, say('restMines', { ...ofHigh, count: highRest })];
  return [
    say('sharedAll', { clue: ofHigh.clue, count: high.needs }),
    say('restSafe', { ...ofLow, count: lowRest }),
  ];
}

function minesLeft({ total, left }: MineCount): Phrase[] {
  const whole = say('total', { count: total });
  if (left < 0) return [whole, say('totalExceeded', { count: total - left })];
  return left === total ? [whole] : [whole, say('totalLeft', { count: total - left, left })];
}

function countPhrases(
  { kind, clues }: Step,
  { left, elsewhere }: MineCount,
  where: Params,
): Phrase[] {
  if (left < 0) return [];
  const cells = clues.flatMap(({ undecided }) => undecided);
  // Clues that share no cell simply add up.
  const addsUp = new Set(cells).size === cells.length;
  const sum = clues.reduce((mines, { needs }) => mines + needs, 0);
  const inOutlines = (bound: string, count: number): Phrase[] => {
    if (!clues.length) return [];
    return [addsUp ? say('outlinesHold', { count: sum }) : say(bound, { count })];
  };
  switch (kind) {
    case 'total-safe':
      return [...inOutlines('outlinesAtLeast', left), say('noneElsewhere', where)];
    case 'total-mines':
      return [
        ...inOutlines('outlinesAtMost', left - elsewhere),
        say('allElsewhere', { count: elsewhere }),
      ];
    case 'total-too-many':
      return [...inOutlines('outlinesAtLeast', left + 1), say('totalTooMany')];
    case 'total-too-few':
      return [
        ...inOutlines('outlinesAtMost', left - elsewhere - 1),
        say('totalTooFew', { count: elsewhere }),
      ];
    default:
      return [say('totalMismatch')];
  }
}
