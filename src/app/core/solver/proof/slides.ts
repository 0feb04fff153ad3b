// The page loads this file, so it takes only types from the solver.
import type { Size } from '../../engine/grid';
import type { Fact, Pattern, Proof, Step } from './proof';
import { Phrase, say, stepPhrases } from './proof-words';
import { insightOf, sharedCells } from './step';

export interface LetteredClue {
  readonly cell: number;
  readonly letter: string;
  /** The covered cells to outline. */
  readonly touches: readonly number[];
  /** The step shows that it can't be satisfied. */
  readonly broken: boolean;
}

/** One picture of a proof, and the sentences that go with it. */
export interface Slide {
  readonly proof: Proof;
  readonly clues: readonly LetteredClue[];
  readonly shaded: readonly number[];
  readonly known: readonly Fact[];
  readonly found: readonly Fact[];
  readonly phrases: readonly Phrase[];
  /** It counts mines, so the whole board matters. */
  readonly wholeBoard: boolean;
  /** Of a count: the total, less the marked mines. */
  readonly minesLeft?: number;
}

const BREAKS: readonly Step['kind'][] = ['too-many', 'too-few', 'clash'];

/** A to Z, then A2 to Z2. */
function letterAt(index: number): string {
  const round = Math.floor(index / 26);
  return String.fromCharCode(65 + (index % 26)) + (round ? round + 1 : '');
}

/** A slide for each step, and one more for a pattern of three or four clues. */
export function slidesOf(proof: Proof, size: Size): Slide[] {
  const { steps, pattern, patternSteps } = proof;
  const named = pattern?.clues.length === 2 ? insightOf(steps) : undefined;
  const slides = [...steps, ...patternSteps].map((step): Slide => {
    // Each picture stands alone, so its letters start again from A, in reading order.
    const clues = [...step.clues]
      .sort((a, b) => a.cell - b.cell)
      .map(({ cell, covered, undecided }, index) => ({
        cell,
        letter: letterAt(index),
        touches: step.count ? undecided : covered,
        broken: BREAKS.includes(step.kind) && cell === step.clues.at(-1)?.cell,
      }));
    const letterOf = (cell: number): string => letterAt(clues.findIndex((c) => c.cell === cell));
    const isSupposing = step.clues.length > 0 && step.found.some(({ supposed }) => supposed);
    const phrases = [
      ...(isSupposing ? [say('supposing')] : []),
      ...(step === patternSteps[0] ? [say('patternAhead')] : []),
      ...stepPhrases(step, letterOf, size),
      ...(pattern && step === named ? [patternPhrase('pair', pattern)] : []),
    ];
    const { known, found } = step;
    const wholeBoard = step.count !== undefined;
    const [shaded, minesLeft] = [sharedCells(step), step.count?.left];
    return { proof, clues, shaded, known, found, phrases, wholeBoard, minesLeft };
  });
  return pattern && !named ? [...slides, patternSlide(proof, pattern)] : slides;
}

function patternPhrase(key: string, { name, subtracted }: Pattern): Phrase {
  return say(subtracted.length ? `${key}Reduced` : key, { name });
}

function patternSlide(proof: Proof, pattern: Pattern): Slide {
  const { clues, subtracted, name } = pattern;
  return {
    proof,
    clues: clues.map((cell, at) => ({ cell, letter: letterAt(at), touches: [], broken: false })),
    shaded: [],
    known: subtracted
      .filter((cell) => cell !== proof.cell)
      .map((cell) => ({ cell, isMine: true, supposed: false })),
    found: [{ cell: proof.cell, isMine: proof.isMine, supposed: false }],
    phrases: [
      patternPhrase('pattern', pattern),
      say(name === '1-2-1' ? 'ruleOf121' : 'ruleOf1221'),
    ],
    wholeBoard: false,
  };
}
