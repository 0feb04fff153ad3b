import { WRONG_FLAG } from '../../engine/cell';
import { Game, firstPosition } from '../../engine/game';
import { neighbours } from '../../engine/grid';
import { CellMove, Move, isCellMove } from '../../engine/move';
import { Position, isFinished, targetsOf } from '../../engine/position';
import { applyInPlace } from '../../engine/statistics/apply-in-place';
import { explainCell, quickOdds } from '../proof/explain';
import { Proof } from '../proof/proof';
import { Judge, Judgement } from './review-judge';
import { VERDICTS, Verdict, isPureLuck } from './verdict';
import { Step, judgeCellByCell } from './judge-chord';
import { hasGuessRule } from '../guess/fate';

export type { Judgement, Verdict };

/** A move that opened something. */
export type JudgedMove = Judgement & {
  /** In `game.moves`. */
  readonly index: number;
  readonly kind: CellMove['kind'];
  readonly at: number;
  /** The cell clicked, which for a chord is its number. */
  readonly cell: number;
  /** Milliseconds since the previous judged move. */
  readonly gap: number;
  readonly wasSaved?: true;
};

export type Loss = JudgedMove & {
  readonly exploded: readonly number[];
  /** The wrong flags that let a fatal chord through. Empty for a plain click. */
  readonly wrongFlags: readonly number[];
};

export interface Review {
  readonly moves: readonly JudgedMove[];
  /** The last of `moves`, in a game that was lost. */
  readonly loss?: Loss;
  readonly counts: Readonly<Record<Verdict, number>>;
  /** The moves with the longest gaps, longest first. */
  readonly hesitations: readonly JudgedMove[];
}

export type LossKind = Exclude<Verdict, 'safe'>;

export interface FatalMove extends Judgement, Pick<Loss, 'wrongFlags'> {
  readonly verdict: LossKind;
  /** The board as it stood before the move. */
  readonly before: Position;
}

export interface MoveProofs {
  /** Of the safe cell that was there to open, unless the move was safe or pure luck. */
  readonly safe?: Proof;
  /** Of the cell that the move opened, if it was proven safe or a provable mine. */
  readonly target?: Proof;
}

const HESITATIONS = 3;
const PROGRESS_REPORTS = 100;

/** A move that opened something, with the positions on either side of it. */
interface Turn {
  readonly index: number;
  readonly move: CellMove & Move;
  readonly before: Position;
  readonly after: Position;
  /** What the move asked to open, without the cascade. */
  readonly targets: readonly number[];
}

/** Judges each move that opened something by what was knowable just before it. */
export function reviewGame(game: Game, onProgress?: (share: number) => void): Review {
  const judge = new Judge(firstPosition(game));
  const moves: JudgedMove[] = [];
  let loss: Loss | undefined;
  let reported = 0;
  for (const turn of turnsOf(game)) {
    const { index, move, before, after } = turn;
    const { outcome } = after;
    // The fatal move is judged afresh, as `judgeLoss` judges it, however much work went before.
    const { judgement } = judgeTurn(
      after.status === 'lost' ? new Judge(before) : judge,
      game,
      turn,
    );
    if (outcome.kind === 'opened') judge.observe(after, outcome.opened);
    const { kind, at, cell, wasSaved } = move;
    const gap = at - (moves.at(-1)?.at ?? at);
    const judged = { ...judgement, index, kind, at, cell, gap, ...(wasSaved && { wasSaved }) };
    if (outcome.kind === 'exploded') {
      loss = { ...judged, exploded: outcome.exploded, wrongFlags: wrongFlagsBehind(turn) };
    }
    moves.push(loss ?? judged);
    const share = index / game.moves.length;
    if (share - reported < 1 / PROGRESS_REPORTS) continue;
    reported = share;
    onProgress?.(share);
  }
  onProgress?.(1);
  const slowest = moves.filter(({ gap }) => gap > 0).sort((a, b) => b.gap - a.gap);
  return { moves, loss, counts: countVerdicts(moves), hesitations: slowest.slice(0, HESITATIONS) };
}

/** Judges the move that lost a game, and no other. Returns undefined when it wasn't lost. */
export function fatalMove(game: Game): FatalMove | undefined {
  for (const turn of turnsOf(game)) {
    if (turn.after.status !== 'lost') continue;
    const { judgement, before } = judgeTurn(new Judge(turn.before), game, turn);
    const { verdict } = judgement;
    if (verdict === 'safe') return undefined;
    return { ...judgement, verdict, before, wrongFlags: wrongFlagsBehind(turn) };
  }
  return undefined;
}

/** How a game was lost. Returns undefined when it wasn't. */
export const judgeLoss = (game: Game): LossKind | undefined => fatalMove(game)?.verdict;

/** The proofs behind the verdict on opening `target`. A review leaves them out, for speed. */
export function explainMove(before: Position, target: number): MoveProofs {
  const { verdict, safeCell } = new Judge(before).judge(before, [target]);
  if (verdict === 'first-click' || isPureLuck(verdict)) return {};
  const odds = quickOdds(before);
  return {
    safe: safeCell === undefined ? undefined : explainCell(before, safeCell, odds),
    target: explainCell(before, target, odds),
  };
}

function judgeTurn(judge: Judge, { rules }: Game, { before, targets }: Turn): Step {
  const judgement = judge.judge(before, targets);
  const isStepwise = hasGuessRule(rules) && targets.length > 1 && judgement.risk > 0;
  return isStepwise ? judgeCellByCell(before, targets) : { judgement, before };
}

/** A turn's positions hold only until the next is asked for: a later mark may overwrite them. */
function* turnsOf(game: Game): Generator<Turn> {
  let after = firstPosition(game);
  for (const [index, move] of game.moves.entries()) {
    const before = after;
    if (isFinished(before)) return;
    after = applyInPlace(before, move);
    if (!isCellMove(move) || !['opened', 'exploded'].includes(after.outcome.kind)) continue;
    yield { index, move, before, after, targets: targetsOf(before, move) };
  }
}

function wrongFlagsBehind({ move, after }: Turn): number[] {
  if (move.kind !== 'chord') return [];
  return neighbours(after, move.cell).filter((cell) => after.cells[cell] === WRONG_FLAG);
}

function countVerdicts(moves: readonly JudgedMove[]): Record<Verdict, number> {
  const counts = Object.fromEntries(VERDICTS.map((kind) => [kind, 0])) as Record<Verdict, number>;
  for (const { verdict } of moves) counts[verdict]++;
  return counts;
}
