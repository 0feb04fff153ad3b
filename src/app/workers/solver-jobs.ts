import { Game } from '../core/engine/game';
import { BoardSpec } from '../core/engine/levels';
import { Position } from '../core/engine/position';
import { dailyBoard } from '../core/solver/generate/daily';
import { generateNoGuess } from '../core/solver/generate/generate';
import { hintFor, why } from '../core/solver/proof/hint';
import { explainMove, judgeLoss, reviewGame } from '../core/solver/review/review';
import { solve } from '../core/solver/odds/solve';
import { View } from '../core/solver/view';
import { OnProgress } from './jobs';

/** A fifth of the command's steps: a player would rather have an estimate than wait seconds. */
const OVERLAY_BUDGET = 20_000_000;

export const SOLVER_JOBS = {
  odds: (view: View) => solve(view, OVERLAY_BUDGET),
  hint: ({ view, near }: { view: View; near: number }) => hintFor(view, near),
  why: ({ view, cell }: { view: View; cell: number }) => why(view, cell),
  noGuess: (input: { spec: BoardSpec; cell: number; seed: string }, onProgress: OnProgress) =>
    generateNoGuess(input.spec, input.cell, input.seed, { onProgress }),
  daily: (date: string) => dailyBoard(date),
  review: (game: Game, onProgress: OnProgress) => reviewGame(game, onProgress),
  explainMove: (input: { before: Position; target: number }) =>
    explainMove(input.before, input.target),
  judgeLosses: (games: readonly Game[]) => games.map(judgeLoss),
};
