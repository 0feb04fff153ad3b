import { Game } from '../engine/game';
import { cellCount } from '../engine/grid';
import { Layout } from '../engine/layout';
import { BoardSpec, LEVELS, Logic, Level } from '../engine/levels';
import { Position } from '../engine/position';
import { analyse } from './analysis/analyse';
import { UnsureTotal, analyseUnsure } from './analysis/unsure-total';
import { explainCell } from './proof/explain';
import { dailyBoard } from './generate/daily';
import { generateNoGuess, gradeBoard } from './generate/generate';
import { playerBudget } from './generate/giving-up';
import { hintFor, why } from './proof/hint';
import { PuzzleRequest } from './puzzles/plan';
import { makePuzzle } from './puzzles/puzzle';
import { Mistake, findMistakes, lossTheme, positionBefore } from './review/mistakes';
import { explainLoss } from './review/explain-loss';
import { explainMove, reviewGame } from './review/review';
import { Odds, solve } from './odds/solve';
import { View } from './view';
import { GuessRule, withoutForgivenRisks } from './guess/fate';
import { Relaying, relay } from './relay/relay';
import { judgeGame } from './review/judge-game';

type OnProgress = (share: number) => void;

/** A fifth of the command's steps: a player would rather have an estimate than wait seconds. */
const OVERLAY_BUDGET = 20_000_000;
/** Analysis takes all the steps up to this size: only a count shows that a layout fits. */
const EXPERT_CELLS = cellCount(LEVELS.expert);

/** All that the solver's worker does, by name. The page imports only this table's type. */
export const SOLVER_JOBS = {
  odds: (view: View) => solve(view, OVERLAY_BUDGET),
  forgivingOdds: (view: View) => withoutForgivenRisks(view, solve(view, OVERLAY_BUDGET)),
  relay: (input: Relaying) => relay(input),
  analyse: ({ view, total }: { view: View; total?: UnsureTotal }) => {
    const budget = view.cells.length > EXPERT_CELLS ? OVERLAY_BUDGET : undefined;
    return total ? analyseUnsure(view, total, budget) : analyse(view, budget);
  },
  prove: (input: { view: View; cell: number; odds: Odds }) =>
    explainCell(input.view, input.cell, input.odds),
  hint: ({ view, near }: { view: View; near: number }) => hintFor(view, near),
  why: (input: { view: View; cell: number; rule?: GuessRule }) =>
    why(input.view, input.cell, input.rule),
  noGuess: (
    input: { spec: BoardSpec; cell: number; seed: string; logic?: Logic },
    onProgress: OnProgress,
  ) =>
    generateNoGuess(input.spec, input.cell, input.seed, {
      logic: input.logic,
      budget: playerBudget(input.spec),
      onProgress,
    }),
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
  judgeGames: (games: readonly { game: Game; rule?: GuessRule }[]) =>
    games.map(({ game, rule }) => judgeGame(game, rule)),
};
