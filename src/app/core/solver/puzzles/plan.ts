import { Range } from '../../engine/levels';
import { seededRandom } from '../../engine/random';
import { THEMES, Theme } from './themes';

export interface PuzzleRequest {
  readonly seed: string;
  /** Which of the seed's puzzles, from 0. Each is made without those before it. */
  readonly index: number;
  /** Absent for a mix. */
  readonly theme?: Theme;
  /** Whether the puzzles get harder as `index` grows. */
  readonly rising?: boolean;
}

interface Look {
  readonly sides: Range;
  /** Whether the mines that single clues prove have flags. */
  readonly showsFlags: boolean;
}

const SMALL: Look = { sides: { min: 6, max: 7 }, showsFlags: true };
const USUAL: Look = { sides: { min: 7, max: 9 }, showsFlags: true };
const LARGE: Look = { sides: { min: 9, max: 10 }, showsFlags: false };

const PUZZLES_PER_STAGE = 3;
/** The last stage goes on for ever. */
const STAGES: readonly { readonly themes: readonly Theme[]; readonly look: Look }[] = [
  { themes: ['one-clue'], look: SMALL },
  { themes: ['one-clue', '1-1', '1-2'], look: SMALL },
  { themes: ['1-1', '1-2', '1-2-1'], look: USUAL },
  { themes: ['1-2-1', '1-2-2-1', 'reduction'], look: USUAL },
  { themes: ['1-2', 'reduction', 'count'], look: USUAL },
  { themes: ['reduction', 'chain', 'count'], look: USUAL },
  { themes: ['reduction', 'chain', 'count'], look: LARGE },
];

/** What kind of puzzle a request is for. */
export function planPuzzle(request: PuzzleRequest): Look & { readonly theme: Theme } {
  const stage = Math.min(Math.floor(request.index / PUZZLES_PER_STAGE), STAGES.length - 1);
  const { themes, look } = request.rising ? STAGES[stage] : { themes: THEMES, look: USUAL };
  return { ...look, theme: request.theme ?? themeInMix(themes, request) };
}

/** Goes through all the themes, in a new order each time round. */
function themeInMix(themes: readonly Theme[], { seed, index }: PuzzleRequest): Theme {
  const random = seededRandom(`themes ${Math.floor(index / themes.length)} ${seed}`);
  const left = [...themes];
  const shuffled = themes.flatMap(() => left.splice(random(left.length), 1));
  return shuffled[index % themes.length];
}
