/** An allowance of work, in steps and not in time, so that every machine gives the same answer. */
export class Budget {
  spent = 0;

  constructor(readonly steps: number) {}

  get left(): number {
    return this.steps - this.spent;
  }

  /** Counts the steps, and says whether the allowance covered them. */
  spend(steps: number): boolean {
    this.spent += steps;
    return this.spent <= this.steps;
  }
}
