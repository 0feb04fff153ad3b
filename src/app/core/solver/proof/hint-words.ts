// The page loads this file, so it takes only types from the solver.
import { clamp } from 'es-toolkit';
import { Size, cellAt, colOf, rowOf } from '../../engine/grid';
import type { GuessHint, Hint, SafeHint, Why } from './hint';
import type { Proof } from './proof';
import { Phrase, claimPhrase, place, say } from './proof-words';
import { insightOf, keyStep } from './step';

export type { Phrase };

export interface Highlights {
  /** Where to look. */
  readonly area: number[];
  readonly safe: number[];
  readonly guess: number[];
  readonly wrongFlags: number[];
}

/** Sentences that make sense by ear alone, and the cells to mark beside them. */
export interface Description {
  readonly phrases: Phrase[];
  readonly highlights: Highlights;
  /** To be drawn, in place of the phrases. */
  readonly proofs?: readonly Proof[];
}

/** Whether there is a safe move; where to look; the cell and why. */
export type HintStep = 1 | 2 | 3;

type Span = readonly [first: number, last: number];

/** A rectangle's cells, and its first and last rows and columns counted from 1. */
interface Region {
  readonly area: number[];
  readonly bounds: Record<string, number>;
}

const BLOCK_SIDE = 4;

/** `forgives` is for a mode in which a forced guess is safe. */
export function describeHint(
  hint: Hint,
  size: Size,
  step: HintStep,
  forgives = false,
): Description {
  if (hint.kind === 'safe') return [safeExists, whereSafe, whySafe][step - 1](hint, size);
  if (hint.kind === 'guess') return describeGuess(hint, size, step, forgives);
  return described([say(hint.kind)]);
}

export function describeWhy(why: Why, size: Size): Description {
  if (why.kind === 'proof') {
    return { ...described([claimPhrase(why.proof, size, false)]), proofs: [why.proof] };
  }
  const { cell, risk, exact, safeExists, fate } = why;
  if (fate !== 'chance')
    return described([say(fate === 'safe' ? 'forgiven' : 'unforgiven', place(size, cell))], {
      guess: [cell],
    });
  const odds = say(exact ? 'risk' : 'riskEstimate', {
    ...place(size, cell),
    percent: percentOf(risk),
  });
  return described([odds, ...(safeExists ? [say('safeElsewhere')] : [])], { guess: [cell] });
}

/** A chance from 0 to 1 in percent. Only a certainty gives 0 or 100. */
export function percentOf(risk: number): number {
  const percent = risk * 100;
  if (risk === 0 || risk === 1) return percent;
  if (percent >= 1 && percent <= 99) return Math.round(percent);
  return clamp(Math.round(percent * 10) / 10, 0.1, 99.9);
}

function described(phrases: Phrase[], some: Partial<Highlights> = {}): Description {
  const none = { area: [], safe: [], guess: [], wrongFlags: [] };
  return { phrases, highlights: { ...none, ...some } };
}

function safeExists({ wrongFlag }: SafeHint): Description {
  return described([say('safeExists'), ...(wrongFlag ? [say('flagIsWrong')] : [])]);
}

function whereSafe({ proof, wrongFlag }: SafeHint, size: Size): Description {
  const { area, bounds } = regionOf(proof, size);
  const phrases = [say('lookIn', bounds), say(nudgeFor(proof))];
  if (!wrongFlag) return described(phrases, { area });
  const flags = regionOf(wrongFlag, size);
  const flagPhrase =
    wrongFlag.cell === proof.cell ? say('flagThere') : say('checkFlags', flags.bounds);
  return described([...phrases, flagPhrase], { area: union(area, flags.area) });
}

function nudgeFor({ usesTotal, steps }: Proof): string {
  if (usesTotal) return 'nudgeTotal';
  const insight = insightOf(steps);
  if (!insight) return 'nudgeSingle';
  return insight.kind === 'overlap' ? 'nudgeOverlap' : 'nudgeChain';
}

function regionOf({ cell, steps, usesTotal }: Proof, size: Size): Region {
  const told = usesTotal ? [] : steps.slice(keyStep(steps));
  const clues = told.flatMap((step) => step.clues.map((clue) => clue.cell));
  if (!clues.length) return blockAround(size, cell);
  const rows = clues.map((clue) => rowOf(size, clue));
  const cols = clues.map((clue) => colOf(size, clue));
  const span = (lines: number[]): Span => [Math.min(...lines) - 1, Math.max(...lines) + 1];
  return rectangle(size, span(rows), span(cols));
}

function whySafe({ cell, proof, wrongFlag }: SafeHint, size: Size): Description {
  const proofs = wrongFlag && wrongFlag.cell !== cell ? [proof, wrongFlag] : [proof];
  const claims = proofs.map((each) => claimPhrase(each, size, each.cell === wrongFlag?.cell));
  const wrongFlags = wrongFlag ? [wrongFlag.cell] : [];
  return { ...described(claims, { safe: [cell], wrongFlags }), proofs };
}

function describeGuess(
  hint: GuessHint,
  size: Size,
  step: HintStep,
  forgives: boolean,
): Description {
  const { cell, risk, exact, flagged } = hint;
  const verdict = say(forgives ? 'freeGuess' : exact ? 'noneSafe' : 'noneFound');
  if (step === 1) return described([verdict]);
  if (step === 2) {
    const { area, bounds } = blockAround(size, cell);
    return described([verdict, say('guessIn', bounds)], { area });
  }
  const guess = say(forgives ? 'tryGuess' : exact ? 'guess' : 'guessEstimate', {
    ...place(size, cell),
    percent: percentOf(risk),
  });
  return described([verdict, guess, ...(flagged ? [say('guessFlagged')] : [])], { guess: [cell] });
}

/** Blocks lie on a fixed grid, since a square centred on the cell would give it away. */
function blockAround(size: Size, cell: number): Region {
  const span = (line: number, count: number): Span => {
    const first = Math.min(line - (line % BLOCK_SIDE), count - BLOCK_SIDE);
    return [first, first + BLOCK_SIDE - 1];
  };
  return rectangle(size, span(rowOf(size, cell), size.rows), span(colOf(size, cell), size.cols));
}

function rectangle(size: Size, rows: Span, cols: Span): Region {
  const [top, bottom] = [Math.max(0, rows[0]), Math.min(size.rows - 1, rows[1])];
  const [left, right] = [Math.max(0, cols[0]), Math.min(size.cols - 1, cols[1])];
  const area: number[] = [];
  for (let row = top; row <= bottom; row++) {
    for (let col = left; col <= right; col++) area.push(cellAt(size, row, col));
  }
  return { area, bounds: { row: top + 1, row2: bottom + 1, col: left + 1, col2: right + 1 } };
}

const union = (a: readonly number[], b: readonly number[]): number[] => [...new Set([...a, ...b])];
