/**
 * Writes a proof down, one inference at a time. The rules name only the facts that a deduction
 * needs, but a reader sees every cell that is marked. So each clue is read afresh against all that
 * the steps so far have found, and a step's counts are always those on the board.
 */
import { Deduction, Fact, MineCount, Reading, Shown, Step } from './proof';
import { Claim } from './proof-check';
import { Clue } from './proof-clues';
import { Derivation, cluesIn } from './proof-rules';

type Inference = Pick<Step, 'kind' | 'clues'> & {
  readonly mines?: readonly number[];
  readonly safe?: readonly number[];
};
type Total = NonNullable<Claim['total']>;

export class Argument {
  readonly steps: Step[] = [];
  private facts = new Map<number, Fact>();
  /** The suppositions in force, each with the facts from before it. */
  private readonly suppositions: { fact: Fact; before: Map<number, Fact> }[] = [];
  private readonly byCell: ReadonlyMap<number, Clue>;

  constructor(private readonly clues: readonly Clue[]) {
    this.byCell = new Map(clues.map((clue) => [clue.cell, clue]));
  }

  knows(cell: number): boolean {
    return this.facts.has(cell);
  }

  /** The clues that still have an undecided cell. */
  unfinished(): Reading[] {
    return this.clues.map((clue) => this.read(clue)).filter(({ undecided }) => undecided.length);
  }

  /** The rules, starting from what is known here. */
  rules(): Derivation {
    const rules = new Derivation(this.clues);
    for (const { cell, isMine } of this.facts.values()) rules.suppose(cell, isMine);
    return rules;
  }

  /** Adds what the rules find, as far as `goal` if they reach it. Returns true if a clue breaks. */
  deduce(goal?: number): boolean {
    const rules = this.rules().run(goal);
    const { failure, facts } = rules;
    const reached = goal !== undefined && facts.has(goal) ? [goal] : [...facts.keys()];
    for (const deduction of rules.support(failure?.givens ?? reached)) {
      const isDone = (): boolean => this.holds(deduction) || this.knows(goal ?? -1);
      if (this.infer(cluesIn(deduction), isDone)) return true;
    }
    if (!failure) return false;
    const broken = failure.contradiction;
    return this.infer('other' in broken ? [broken.clue, broken.other] : [broken.clue], () => false);
  }

  suppose(cell: number, isMine: boolean): void {
    const fact = { cell, isMine, supposed: true };
    this.steps.push({ kind: 'suppose', clues: [], known: this.knownBeside([]), found: [fact] });
    this.suppositions.push({ fact, before: new Map(this.facts) });
    this.facts.set(cell, fact);
  }

  /** Ends the latest supposition, which has just failed, and concludes its opposite. */
  refute(): void {
    const [{ fact, before }] = this.suppositions.splice(-1);
    this.facts = before;
    this.add({ kind: 'refuted', clues: [], [fact.isMine ? 'safe' : 'mines']: [fact.cell] });
  }

  add(inference: Inference, total?: Total): void {
    const { kind, clues, mines = [], safe = [] } = inference;
    const supposed = this.suppositions.length > 0;
    const found = [
      ...mines.map((cell) => ({ cell, isMine: true, supposed })),
      ...safe.map((cell) => ({ cell, isMine: false, supposed })),
    ];
    const basis = total
      ? { known: [...this.facts.values()], count: this.count(total, clues) }
      : { known: this.knownBeside(clues) };
    this.steps.push({ kind, clues, found, ...basis });
    for (const fact of found) this.facts.set(fact.cell, fact);
  }

  private count({ mines, cells }: Total, clues: readonly Reading[]): MineCount {
    const placed = [...this.facts.values()].filter(({ isMine }) => isMine).length;
    const touched = new Set(clues.flatMap(({ undecided }) => undecided));
    return {
      total: mines,
      left: mines - placed,
      elsewhere: cells - this.facts.size - touched.size,
    };
  }

  private knownBeside(clues: readonly Reading[]): Fact[] {
    const beside = clues.flatMap(({ covered }) => covered.flatMap((c) => this.facts.get(c) ?? []));
    return [...new Set([...this.suppositions.map(({ fact }) => fact), ...beside])];
  }

  private holds({ mines, safe }: Deduction): boolean {
    return (
      mines.every((cell) => this.facts.get(cell)?.isMine === true) &&
      safe.every((cell) => this.facts.get(cell)?.isMine === false)
    );
  }

  /** Adds what one or two clues give, a clue alone first. Returns true if they break. */
  private infer(clues: readonly Shown[], isDone: () => boolean): boolean {
    while (!isDone()) {
      const readings = clues.map((clue) => this.read(clue));
      const alone = readings.flatMap((reading) => fromOne(reading) ?? []);
      const inference = alone.find(isBreak) ?? alone.at(0) ?? fromTwo(readings);
      if (!inference) return false;
      this.add(inference);
      if (isBreak(inference)) return true;
    }
    return false;
  }

  private read({ cell, value }: Shown): Reading {
    const covered = this.byCell.get(cell)?.covered ?? [];
    const undecided = covered.filter((near) => !this.facts.has(near));
    const needs = value - covered.filter((near) => this.facts.get(near)?.isMine).length;
    return { cell, value, covered, undecided, needs };
  }
}

const isBreak = ({ mines, safe }: Inference): boolean => !mines && !safe;

function fromOne(clue: Reading): Inference | undefined {
  const { needs, undecided } = clue;
  if (needs < 0) return { kind: 'too-many', clues: [clue] };
  if (needs > undecided.length) return { kind: 'too-few', clues: [clue] };
  if (!undecided.length) return undefined;
  if (needs === 0) return { kind: 'all-safe', clues: [clue], safe: undecided };
  if (needs === undecided.length) return { kind: 'all-mines', clues: [clue], mines: undecided };
  return undefined;
}

function fromTwo(clues: readonly Reading[]): Inference | undefined {
  if (clues.length < 2) return undefined;
  const [low, high] = clues;
  const only = (a: Reading, b: Reading): number[] =>
    a.undecided.filter((cell) => !b.undecided.includes(cell));
  const [safe, mines] = [only(low, high), only(high, low)];
  const neededOutside = high.needs - low.needs;
  if (neededOutside > mines.length) return { kind: 'clash', clues };
  if (neededOutside < mines.length || mines.length + safe.length === 0) return undefined;
  // The mines are one inference, and the safe cells that follow from them are the next.
  return mines.length ? { kind: 'overlap', clues, mines } : { kind: 'overlap', clues, safe };
}
