/**
 * The deductions that a person makes, in the order that a person finds them easy. Each round applies
 * the one-clue rules to what earlier rounds found, and only when they find nothing compares pairs
 * of clues. Every deduction names just the earlier facts that it needs, so that walking back from
 * a cell gives a small proof of it.
 */
import { Contradiction, Deduction, Shown } from './proof';
import { Clue, Facts, cluesByCell, shown } from './proof-clues';

/** A contradiction and the facts that cause it. */
interface Failure {
  readonly contradiction: Contradiction;
  readonly givens: readonly number[];
}

export const givensOf = (step: Deduction): number[] => [...step.givenMines, ...step.givenSafe];
const conclusionsOf = (step: Deduction): number[] => [...step.mines, ...step.safe];
export const cluesIn = (step: Deduction): Shown[] =>
  step.kind === 'overlap' ? [step.low, step.high] : [step.clue];

export class Derivation {
  private readonly known = new Map<number, boolean>();
  /** For each fact, its round and every deduction of that round that reaches it. */
  private readonly reasons = new Map<number, { round: number; deductions: Deduction[] }>();
  private readonly byCell: Map<number, Clue[]>;
  private readonly singlesToTry: Set<Clue>;
  private readonly pairsToTry: Set<Clue>;
  private round = 0;
  readonly facts: Facts = this.known;
  failure?: Failure;

  constructor(clues: readonly Clue[]) {
    this.byCell = cluesByCell(clues);
    this.singlesToTry = new Set(clues);
    this.pairsToTry = new Set(clues);
  }

  /** Takes a cell's content as given, with no reason. */
  suppose(cell: number, isMine: boolean): void {
    this.known.set(cell, isMine);
    for (const clue of this.byCell.get(cell) ?? []) {
      this.singlesToTry.add(clue);
      this.pairsToTry.add(clue);
    }
  }

  /** Runs one round, and returns its deductions: none once the rules are stuck or contradicted. */
  advance(): Deduction[] {
    let found = drain(this.singlesToTry).flatMap((clue) => this.single(clue));
    if (!found.length && !this.failure) found = this.pairs(drain(this.pairsToTry));
    if (this.failure) return [];
    this.round++;
    for (const deduction of found) {
      for (const cell of deduction.mines) this.record(cell, true, deduction);
      for (const cell of deduction.safe) this.record(cell, false, deduction);
    }
    return found;
  }

  /** Runs until `cell` is decided, or as far as the rules go. */
  run(cell?: number): this {
    while ((cell === undefined || !this.known.has(cell)) && this.advance().length);
    return this;
  }

  /** The deductions behind these facts, earliest first. Prefers those that give several at once. */
  support(cells: readonly number[]): Deduction[] {
    const wanted = new Set<number>();
    const byRound: number[][] = Array.from({ length: this.round + 1 }, () => []);
    const want = (cell: number): void => {
      const reason = this.reasons.get(cell);
      if (!reason || wanted.has(cell)) return;
      wanted.add(cell);
      byRound[reason.round].push(cell);
    };
    const worth = (step: Deduction): number =>
      conclusionsOf(step).filter((cell) => wanted.has(cell)).length -
      givensOf(step).filter((cell) => !wanted.has(cell)).length;

    cells.forEach(want);
    const steps: Deduction[] = [];
    for (let round = this.round; round > 0; round--) {
      for (const cell of byRound[round]) {
        if (!wanted.has(cell)) continue;
        const options = this.reasons.get(cell)?.deductions ?? [];
        const step = options.reduce((best, next) => (worth(next) > worth(best) ? next : best));
        steps.push(step);
        for (const done of conclusionsOf(step)) {
          if (this.reasons.get(done)?.round === round) wanted.delete(done);
        }
        givensOf(step).forEach(want);
      }
    }
    return steps.reverse();
  }

  private record(cell: number, isMine: boolean, deduction: Deduction): void {
    const reason = this.reasons.get(cell);
    if (!this.known.has(cell)) {
      this.suppose(cell, isMine);
      this.reasons.set(cell, { round: this.round, deductions: [deduction] });
    } else if (reason?.round === this.round && this.known.get(cell) === isMine) {
      reason.deductions.push(deduction);
    }
  }

  /** Those of `cells` that are known to be as `isMine` says, and the rest. */
  private split(cells: readonly number[], isMine: boolean): [number[], number[]] {
    const parts: [number[], number[]] = [[], []];
    for (const cell of cells) parts[this.known.get(cell) === isMine ? 0 : 1].push(cell);
    return parts;
  }

  private single(clue: Clue): Deduction[] {
    const [givenMines, safe] = this.split(clue.covered, true);
    const [givenSafe, mines] = this.split(clue.covered, false);
    if (givenMines.length > clue.value) {
      return this.fail({ kind: 'too-many', clue: shown(clue) }, givenMines);
    }
    if (mines.length < clue.value) {
      return this.fail({ kind: 'too-few', clue: shown(clue) }, givenSafe);
    }
    if (mines.length === givenMines.length) return [];
    if (mines.length === clue.value) {
      return [{ kind: 'all-mines', clue: shown(clue), mines, safe: [], givenMines: [], givenSafe }];
    }
    if (givenMines.length < clue.value) return [];
    return [{ kind: 'all-safe', clue: shown(clue), mines: [], safe, givenMines, givenSafe: [] }];
  }

  private pairs(changed: readonly Clue[]): Deduction[] {
    const found: Deduction[] = [];
    const tried = new Set<Clue>();
    for (const clue of changed) {
      tried.add(clue);
      const undecided = clue.covered.filter((cell) => !this.known.has(cell));
      for (const other of new Set(undecided.flatMap((cell) => this.byCell.get(cell) ?? []))) {
        if (!tried.has(other))
          found.push(...this.overlap(clue, other), ...this.overlap(other, clue));
      }
    }
    return found;
  }

  private overlap(low: Clue, high: Clue): Deduction[] {
    const only = (a: Clue, b: Clue): number[] => a.covered.filter((c) => !b.covered.includes(c));
    const [givenMines, safe] = this.split(only(low, high), true);
    const [givenSafe, mines] = this.split(only(high, low), false);
    const neededOutside = high.value - (low.value - givenMines.length);
    if (neededOutside < mines.length) return [];
    if (neededOutside > mines.length) {
      const clash = { kind: 'clash', clue: shown(low), other: shown(high) } as const;
      return this.fail(clash, [...givenMines, ...givenSafe]);
    }
    if ([...mines, ...safe].every((cell) => this.known.has(cell))) return [];
    const shared = low.covered.filter((cell) => high.covered.includes(cell));
    const pair = { low: shown(low), high: shown(high), shared };
    return [{ kind: 'overlap', ...pair, mines, safe, givenMines, givenSafe }];
  }

  private fail(contradiction: Contradiction, givens: readonly number[]): [] {
    this.failure ??= { contradiction, givens };
    return [];
  }
}

function drain<T>(items: Set<T>): T[] {
  const all = [...items];
  items.clear();
  return all;
}
