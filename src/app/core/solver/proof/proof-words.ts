import { Size, colOf, rowOf } from '../../engine/grid';
import type {
  ChainStep,
  Deduction,
  OverlapStep,
  Pattern,
  Proof,
  Shown,
  SingleStep,
  Step,
  SummaryStep,
  TotalStep,
} from './proof';

type Params = Record<string, string | number>;

/** One sentence: a catalogue's key, whose singular or plural `params.count` chooses. */
export interface Phrase {
  readonly key: string;
  readonly params?: Params;
}

/** A chain with more links is told by its first link and its end. */
const MAX_TOLD_LINKS = 3;
const NAMED_MINES = ['knownMine', 'knownTwoMines', 'knownThreeMines'];

export function say(name: string, params?: Params): Phrase {
  return params ? { key: `hints.${name}`, params } : { key: `hints.${name}` };
}

/** Counted from 1. A sentence's second place is `row2` and `col2`. */
export function place(size: Size, cell: number, suffix: number | '' = ''): Params {
  return { [`row${suffix}`]: rowOf(size, cell) + 1, [`col${suffix}`]: colOf(size, cell) + 1 };
}

function clueAt(size: Size, { cell, value }: Shown, suffix: number | '' = ''): Params {
  return { ...place(size, cell, suffix), [`value${suffix}`]: value };
}

function twoClues(size: Size, first: Shown, second: Shown): Params {
  return { ...clueAt(size, first), ...clueAt(size, second, 2) };
}

/** The reasons, without the conclusion that they lead to. */
export function reasonPhrases(proof: Proof, size: Size): Phrase[] {
  return proof.steps.flatMap((step) => stepPhrases(step, proof, size));
}

export function patternPhrases({ name, clues, subtracted }: Pattern, size: Size): Phrase[] {
  if (clues.length === 2) return [say(subtracted.length ? 'pairReduced' : 'pair', { name })];
  const ends = { ...place(size, clues[0]), ...place(size, clues[clues.length - 1], 2) };
  const found = say(subtracted.length ? 'patternReduced' : 'pattern', { name, ...ends });
  return [found, say(name === '1-2-1' ? 'ruleOf121' : 'ruleOf1221')];
}

function stepPhrases(step: Step, proof: Proof, size: Size): Phrase[] {
  switch (step.kind) {
    case 'all-mines':
    case 'all-safe':
      return [singlePhrase(step, size)];
    case 'overlap':
      return overlapPhrases(step, proof, size);
    case 'summary':
      return summaryPhrases(step, size);
    case 'chain':
      return [supposeOpposite(proof, size), ...chainPhrases(step, size)];
    case 'cases':
      return [
        say(proof.isMine ? 'casesMine' : 'casesSafe', {
          ...clueAt(size, step.clues[0]),
          count: step.clues.length - 1,
        }),
      ];
    case 'total':
      return totalPhrases(step, proof, size);
  }
}

function singlePhrase({ kind, clue, safe, givenSafe }: SingleStep, size: Size): Phrase {
  const params = { ...clueAt(size, clue), count: clue.value };
  if (kind === 'all-mines') {
    if (givenSafe.length) return say('allMinesLeft', params);
    return say(clue.value === 2 ? 'bothMines' : 'allMines', params);
  }
  if (clue.value === 0) return say('zero', place(size, clue.cell));
  return say(safe.length === 1 ? 'satisfiedLast' : 'satisfied', params);
}

function overlapPhrases(step: OverlapStep, proof: Proof, size: Size): Phrase[] {
  const { low, high, mines, safe, givenMines, givenSafe } = step;
  const needs = low.value - givenMines.length;
  const phrases: Phrase[] = [];
  if (givenMines.length) {
    phrases.push(say('needsMore', { ...clueAt(size, low), count: givenMines.length, needs }));
  }
  if (givenSafe.length) {
    phrases.push(say('leaveOutSafe', { ...clueAt(size, high), count: givenSafe.length }));
  }
  const isLast = step === proof.steps.at(-1);
  const wantsMines = isLast ? proof.isMine : mines.length > 0;
  const wantsSafe = isLast ? !proof.isMine : safe.length > 0;
  const highFirst = twoClues(size, high, low);
  if (wantsMines) {
    phrases.push(
      say('sharedAtMost', { ...twoClues(size, low, high), count: needs }),
      say('restMines', { ...clueAt(size, high), count: mines.length }),
    );
    if (wantsSafe) phrases.push(say('sharedExactly', { count: needs }));
  } else if (mines.length) {
    phrases.push(say('sharedAtLeast', { ...highFirst, count: mines.length, needs }));
  } else {
    phrases.push(say('sharedAll', { ...highFirst, count: high.value }));
  }
  if (wantsSafe) phrases.push(say('restSafe', { ...clueAt(size, low), count: safe.length }));
  return phrases;
}

function summaryPhrases({ mines, safe }: SummaryStep, size: Size): Phrase[] {
  const phrases: Phrase[] = [];
  if (mines.length > NAMED_MINES.length) {
    phrases.push(say('knownMines', { count: mines.length }));
  } else if (mines.length) {
    const places = mines.flatMap((cell, at) => Object.entries(place(size, cell, at ? at + 1 : '')));
    phrases.push(say(NAMED_MINES[mines.length - 1], Object.fromEntries(places)));
  }
  if (safe.length) phrases.push(say('knownSafe', { ...place(size, safe[0]), count: safe.length }));
  return phrases;
}

function supposeOpposite({ cell, isMine }: Proof, size: Size): Phrase {
  return say(isMine ? 'supposeSafe' : 'supposeMine', place(size, cell));
}

function chainPhrases({ links, contradiction }: ChainStep, size: Size): Phrase[] {
  const told =
    links.length > MAX_TOLD_LINKS
      ? [linkPhrase(links[0], size), say('moreLinks', { count: links.length - 1 })]
      : links.map((link) => linkPhrase(link, size));
  const { kind, clue } = contradiction;
  const end =
    kind === 'clash'
      ? say('clash', twoClues(size, clue, contradiction.other))
      : say(kind === 'too-many' ? 'tooMany' : 'tooFew', clueAt(size, clue));
  return [...told, end];
}

function linkPhrase(link: Deduction, size: Size): Phrase {
  if (link.kind === 'overlap') return say('thenOverlap', twoClues(size, link.low, link.high));
  return say(link.kind === 'all-mines' ? 'thenMines' : 'thenSafe', clueAt(size, link.clue));
}

function totalPhrases(step: TotalStep, proof: Proof, size: Size): Phrase[] {
  const { total, placed, clues, otherwise } = step;
  const suppose = supposeOpposite(proof, size);
  const whole = say('total', { count: total });
  if (otherwise === 'too-few') return [whole, suppose, say('totalTooFew')];
  if (otherwise === 'mismatch') return [whole, suppose, say('totalMismatch')];
  if (placed === total) return [say('totalPlaced', { count: total })];

  const count = total - placed;
  const left = placed ? say('totalLeft', { total, placed, count }) : whole;
  const isBeside = ({ cell }: Shown): boolean =>
    Math.abs(rowOf(size, cell) - rowOf(size, proof.cell)) <= 1 &&
    Math.abs(colOf(size, cell) - colOf(size, proof.cell)) <= 1;
  if (clues.some(isBeside)) return [left, suppose, say('totalTooMany', { count })];
  const [first, second] = clues;
  if (clues.length === 1) return [left, say('totalUsedByOne', { ...clueAt(size, first), count })];
  const params = { ...twoClues(size, first, second), count };
  if (clues.length === 2) return [left, say('totalUsedByTwo', params)];
  return [
    left,
    say('totalUsedByMany', { ...clueAt(size, first), count, others: clues.length - 1 }),
  ];
}
