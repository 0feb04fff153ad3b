import { Game } from '../core/engine/game';
import { BoardSpec } from '../core/engine/levels';
import { dailyBoard } from '../core/solver/generate/daily';
import { generateNoGuess } from '../core/solver/generate/generate';
import { hintFor } from '../core/solver/proof/hint';
import { explainMove, judgeLoss, reviewGame } from '../core/solver/review/review';
import { solve } from '../core/solver/odds/solve';
import { View } from '../core/solver/view';

type Report = (share: number) => void;

/** A fifth of the command's steps: a player would rather have an estimate than wait seconds. */
const OVERLAY_BUDGET = 20_000_000;

/** All that the worker can do. The page imports only this table's type. */
export const JOBS = {
  odds: (view: View) => solve(view, OVERLAY_BUDGET),
  hint: ({ view, near }: { view: View; near: number }) => hintFor(view, near),
  noGuess: (input: { spec: BoardSpec; cell: number; seed: string }, onProgress: Report) =>
    generateNoGuess(input.spec, input.cell, input.seed, { onProgress }),
  daily: (date: string) => dailyBoard(date),
  review: (game: Game, onProgress: Report) => reviewGame(game, onProgress),
  explainMove: ({ game, index }: { game: Game; index: number }) => explainMove(game, index),
  judgeLosses: (games: readonly Game[]) => games.map(judgeLoss),
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobResult<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;

export interface JobRequest {
  readonly name: JobName;
  readonly input: unknown;
}

/** A share of the work from 0 to 1, any number of times, and then the result. */
export type JobReport<Result> = { readonly progress: number } | { readonly result: Result };

export function runJob(
  { name, input }: JobRequest,
  post: (report: JobReport<unknown>) => void,
): void {
  post({ result: JOBS[name](input as never, (progress) => post({ progress })) });
}
