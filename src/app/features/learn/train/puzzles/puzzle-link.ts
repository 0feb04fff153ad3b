import { Result } from '../../../../core/result';
import { THEMES, Theme } from '../../../../core/solver/puzzles/themes';
import { LinkProblem, Query, readQuery } from '../../../../links/read-link';

/** As many as the command makes. */
const PUZZLE_NUMBERS = { min: 1, max: 1_000_000 };

export interface PuzzleLink {
  readonly theme?: Theme;
  readonly seed?: string;
  /** Which of the seed's puzzles to begin with, from 0. */
  readonly index: number;
}

export function readPuzzleLink(query: Query): Result<PuzzleLink, LinkProblem> {
  return readQuery(query, (parts) => ({
    theme: parts.has('theme') ? parts.choice('theme', THEMES) : undefined,
    seed: parts.has('seed') ? parts.seed() : undefined,
    index: parts.has('puzzle') ? parts.number('puzzle', PUZZLE_NUMBERS) - 1 : 0,
  }));
}
