import type { SOLVER_JOBS } from '../solver/jobs';

type Jobs = typeof SOLVER_JOBS;

/** Work that a variant asks of the solver. The game runs it in the worker, and may cancel it. */
export class Job<T> {
  private constructor(
    readonly name: keyof Jobs,
    readonly input: Parameters<Jobs[keyof Jobs]>[0],
    readonly finish: (result: never) => T,
    /** The answer if the worker fails. Without one, the failure is the game's to report. */
    readonly otherwise?: T,
  ) {}

  static of<Name extends keyof Jobs, T>(
    name: Name,
    input: Parameters<Jobs[Name]>[0],
    finish: (result: ReturnType<Jobs[Name]>) => T,
    otherwise?: T,
  ): Job<T> {
    return new Job(name, input, finish, otherwise);
  }
}

/** A value, or the job that finds it. */
export type Later<T> = T | Job<T>;
