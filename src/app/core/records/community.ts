// The boards and programs of the speed community, as the history sorts them.
import { memoize } from 'es-toolkit';
import { BoardSpec, Level, isSameSpec, levelOf } from '../engine/levels';
import { STANDARD_BOARDS } from '../formats/board';

export const isCommunityBeginner = (spec: BoardSpec): boolean =>
  isSameSpec(spec, STANDARD_BOARDS[0]);

/** As `levelOf`, with 8 × 8 and 10 mines as a Beginner board too. */
export const listedLevelOf = (spec: BoardSpec): Level | 'custom' =>
  isCommunityBeginner(spec) ? 'beginner' : levelOf(spec);

/** A program without its version. Metasweeper signs its files 元, or 元扫雷. */
export const programName = memoize((program: string): string => {
  if (/^元/.test(program)) return 'Metasweeper';
  return program.split(/ - | [rv]?\d/i)[0];
});
