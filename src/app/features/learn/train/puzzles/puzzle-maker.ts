import { Injectable, inject } from '@angular/core';
import { isEqual } from 'es-toolkit';
import { firstValueFrom } from 'rxjs';
import { v4 as newId } from 'uuid';
import type { PuzzleRequest } from '../../../../core/solver/puzzles/plan';
import type { Puzzle } from '../../../../core/solver/puzzles/puzzle';
import { Solver } from '../../../../workers/solver';

export const freshSeed = (): string => newId().slice(0, 8);

/** Has the worker make each puzzle while the player thinks about the one before. */
@Injectable({ providedIn: 'root' })
export class PuzzleMaker {
  private readonly solver = inject(Solver);
  private ahead?: { readonly request: PuzzleRequest; readonly made: Promise<Puzzle | undefined> };

  async make(request: PuzzleRequest): Promise<Puzzle> {
    const ready = isEqual(this.ahead?.request, request) ? await this.ahead?.made : undefined;
    const puzzle = ready ?? (await this.run(request));
    const next = { ...request, index: request.index + 1 };
    // One that fails is tried again when it is wanted.
    this.ahead = { request: next, made: this.run(next).catch(() => undefined) };
    return puzzle;
  }

  private run(request: PuzzleRequest): Promise<Puzzle> {
    return firstValueFrom(this.solver.run('puzzle', request));
  }
}
