import { Game } from '../core/engine/game';
import { Layout } from '../core/engine/layout';
import { BoardSpec, Logic, Level } from '../core/engine/levels';
import { Position } from '../core/engine/position';
import { analyse } from '../core/solver/analysis/analyse';
import { explainCell } from '../core/solver/proof/explain';
import { dailyBoard } from '../core/solver/generate/daily';
import { generateNoGuess, gradeBoard } from '../core/solver/generate/generate';
import { hintFor, why } from '../core/solver/proof/hint';
import { PuzzleRequest } from '../core/solver/puzzles/plan';
import { makePuzzle } from '../core/solver/puzzles/puzzle';
import { Mistake, findMistakes, lossTheme, positionBefore } from '../core/solver/review/mistakes';
import { explainLoss } from '../core/solver/review/explain-loss';
import { explainMove, judgeLoss, reviewGame } from '../core/solver/review/review';
import { Odds, solve } from '../core/solver/odds/solve';
import { View } from '../core/solver/view';
import { OnProgress } from './jobs';

/** A fifth of the command's steps: a player would rather have an estimate than wait seconds. */
const OVERLAY_BUDGET = 20_000_000;

export const SOLVER_JOBS = {
  odds: (view: View) => solve(view, OVERLAY_BUDGET),
  analyse: (view: View) => analyse(view, OVERLAY_BUDGET),
  prove: (input: { view: View; cell: number; odds: Odds }) =>
    explainCell(input.view, input.cell, input.odds),
  hint: ({ view, near }: { view: View; near: number }) => hintFor(view, near),
  why: ({ view, cell }: { view: View; cell: number }) => why(view, cell),
  noGuess: (
    input: { spec: BoardSpec; cell: number; seed: string; logic?: Logic },
    onProgress: OnProgress,
  ) => generateNoGuess(input.spec, input.cell, input.seed, { logic: input.logic, onProgress }),
  daily: ({ date, level }: { date: string; level: Level }) => dailyBoard(date, level),
  needsGuess: ({ spec, layout, start }: { spec: BoardSpec; layout: Layout; start: number }) =>
    gradeBoard(spec, layout, start) === undefined,
  puzzle: (request: PuzzleRequest) => makePuzzle(request),
  review: (game: Game, onProgress: OnProgress) => reviewGame(game, onProgress),
  explainMove: (input: { before: Position; target: number }) =>
    explainMove(input.before, input.target),
  mistakes: (games: readonly Game[]) => games.map(findMistakes),
  beforeMistake: ({ game, mistake }: { game: Game; mistake: Mistake }) =>
    positionBefore(game, mistake),
  lossThemes: (games: readonly Game[]) => games.map(lossTheme),
  explainLoss: (game: Game) => explainLoss(game),
  judgeLosses: (games: readonly Game[]) => games.map(judgeLoss),
};
