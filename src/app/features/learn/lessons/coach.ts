// What a lesson says to a move, and when asked for a hint. It goes by logic, never by the layout.
// The boards are so small that the solver answers within the click, with no worker.
import { CellNotes } from '../../../board/cell-view';
import { highlightNotes } from '../../../board/highlights';
import { apply } from '../../../core/engine/apply';
import { FLAG, canOpen } from '../../../core/engine/cell';
import { OFF_GRID } from '../../../core/engine/grid';
import { CellMove } from '../../../core/engine/move';
import { Position, targetsOf } from '../../../core/engine/position';
import { Odds } from '../../../core/solver/odds/solve';
import { explainCell, quickOdds } from '../../../core/solver/proof/explain';
import { hintFor } from '../../../core/solver/proof/hint';
import { describeHint } from '../../../core/solver/proof/hint-words';
import type { Proof } from '../../../core/solver/proof/proof';
import { place } from '../../../core/solver/proof/proof-words';
import { wholePercent } from '../../../i18n/format';
import type { TextKey, TextParams } from '../../../i18n/scopes';
import type { Phrase } from '../../../i18n/translator';
import { Step, cellsLeft } from './lesson';

export interface Remark {
  /** Only `guessed` ends a step. An `aside` is for a move that is harmless, but not the task. */
  readonly kind: 'mistake' | 'aside' | 'hint' | 'guessed';
  readonly phrases: readonly Phrase[];
  readonly proof?: Proof;
  readonly notes?: CellNotes;
}

const say = (key: TextKey, params?: TextParams): Phrase[] => [{ key, params }];
const aside = (key: TextKey, params?: TextParams): Remark => ({
  kind: 'aside',
  phrases: say(key, params),
});

/** Returns undefined for a move that may be made. */
export function judgeMove(step: Step, position: Position, move: CellMove): Remark | undefined {
  const { outcome } = apply(position, move);
  if (outcome.kind === 'wrong-count') {
    return aside('say.needs', { count: outcome.needs, has: outcome.has });
  }
  if (outcome.kind === 'refused') {
    if (outcome.why === 'off-grid') return undefined;
    if (outcome.why !== 'already-open') return aside(`say.refused.${outcome.why}`);
    return aside(step.goal === 'chord' ? 'lesson.notChord' : 'lesson.alreadyOpen');
  }
  const asked = cellsLeft(step, position);
  if (step.goal === 'start') {
    return move.kind === 'open' && asked?.includes(move.cell)
      ? undefined
      : aside('lesson.notStart');
  }
  if (move.kind === 'mark') return judgeMark(position, move.cell);
  const opened = targetsOf(position, move);
  if (step.goal === 'guess') return judgeGuess(position, opened[0]);
  const mistake = judgeOpening(position, opened, move.kind === 'chord');
  // The texts to come describe the board as the step leaves it.
  const isAhead = asked && opened.some((cell) => !asked.includes(cell));
  return mistake ?? (isAhead ? aside('lesson.notYet') : undefined);
}

/** A step that names its cells gets a proof at once. Any other first says where to look. */
export function hintOn(step: Step, position: Position, isRepeat: boolean): Remark {
  if (step.goal === 'guess') {
    const odds = quickOdds(position);
    const cell = safestCell(position, odds);
    const percent = wholePercent(odds.probabilities[cell]);
    const phrases = say('lesson.safest', { ...place(position, cell), percent });
    return { kind: 'hint', phrases, notes: oddsNotes(position, odds) };
  }
  const asked = cellsLeft(step, position)?.at(0);
  if (asked !== undefined)
    return { kind: 'hint', phrases: say('lesson.nextMove'), proof: explainCell(position, asked) };
  const hint = hintFor(position, OFF_GRID);
  const { phrases, highlights, proofs } = describeHint(hint, position, isRepeat ? 3 : 2);
  if (proofs) return { kind: 'hint', phrases: say('lesson.nextMove'), proof: proofs[0] };
  return { kind: 'hint', phrases, notes: highlightNotes(highlights) };
}

function judgeMark(position: Position, cell: number): Remark | undefined {
  const odds = quickOdds(position);
  const isMine = odds.mines.includes(cell);
  if (position.cells[cell] === FLAG) return isMine ? aside('lesson.flagIsRight') : undefined;
  if (isMine) return undefined;
  return odds.safe.includes(cell)
    ? disproved(position, cell, 'lesson.flagOnSafe')
    : unproven(cell, odds, 'lesson.flagIsGuess');
}

function judgeOpening(position: Position, cells: number[], isChord: boolean): Remark | undefined {
  const odds = quickOdds(position);
  const mine = cells.find((cell) => odds.mines.includes(cell));
  if (mine !== undefined) {
    return disproved(position, mine, isChord ? 'lesson.chordOnMine' : 'lesson.openedMine');
  }
  const unsafe = cells.find((cell) => !odds.safe.includes(cell));
  return unsafe === undefined ? undefined : unproven(unsafe, odds, 'lesson.openedGuess');
}

/** The cell stays covered, since a good guess can be a mine and a bad one can be lucky. */
function judgeGuess(position: Position, cell: number): Remark {
  const odds = quickOdds(position);
  const percentAt = (each: number): number => wholePercent(odds.probabilities[each]);
  const [percent, lowest] = [percentAt(cell), percentAt(safestCell(position, odds))];
  if (percent > lowest) return unproven(cell, odds, 'lesson.riskyGuess');
  const notes = oddsNotes(position, odds);
  return { kind: 'guessed', phrases: say('lesson.goodGuess', { percent }), notes };
}

function disproved(position: Position, cell: number, key: TextKey): Remark {
  return { kind: 'mistake', phrases: say(key), proof: explainCell(position, cell) };
}

function unproven(cell: number, { probabilities }: Odds, key: TextKey): Remark {
  const phrases = say(key, { percent: wholePercent(probabilities[cell]) });
  return { kind: 'mistake', phrases, notes: highlightNotes({ guess: [cell] }) };
}

const coveredCells = ({ cells }: Position): number[] =>
  [...cells.keys()].filter((cell) => canOpen(cells[cell]));

function safestCell(position: Position, { probabilities: risks }: Odds): number {
  return coveredCells(position).reduce((best, cell) => (risks[cell] < risks[best] ? cell : best));
}

function oddsNotes(position: Position, { probabilities }: Odds): CellNotes {
  return new Map(
    coveredCells(position).map((cell) => [cell, { odds: wholePercent(probabilities[cell]) }]),
  );
}
