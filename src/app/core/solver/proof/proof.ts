/** An open cell and the number that it shows. */
export interface Shown {
  readonly cell: number;
  readonly value: number;
}

/** What a step concludes, and the earlier conclusions that it rests on. */
interface Conclusion {
  readonly mines: readonly number[];
  readonly safe: readonly number[];
  readonly givenMines: readonly number[];
  readonly givenSafe: readonly number[];
}

/** One clue has as many places left as mines, or already touches all of its mines. */
export interface SingleStep extends Conclusion {
  readonly kind: 'all-mines' | 'all-safe';
  readonly clue: Shown;
}

/**
 * `low`, less `givenMines`, limits the mines in `shared`. That leaves `high` needing all its other
 * cells, less `givenSafe`, and leaves `low` with no mine for any other cell.
 */
export interface OverlapStep extends Conclusion {
  readonly kind: 'overlap';
  readonly low: Shown;
  readonly high: Shown;
  readonly shared: readonly number[];
}

export type Deduction = SingleStep | OverlapStep;

/** Where a supposition fails. */
export type Contradiction =
  | { readonly kind: 'too-many' | 'too-few'; readonly clue: Shown }
  | { readonly kind: 'clash'; readonly clue: Shown; readonly other: Shown };

/** Stands for a run of deductions too long to tell: what the later steps take from it. */
export interface SummaryStep {
  readonly kind: 'summary';
  readonly mines: readonly number[];
  readonly safe: readonly number[];
}

/** Supposing the opposite of the conclusion leads, clue by clue, to a contradiction. */
export interface ChainStep {
  readonly kind: 'chain';
  readonly links: readonly Deduction[];
  readonly contradiction: Contradiction;
}

/** Every way to satisfy these clues agrees, and no one chain shows it. */
export interface CasesStep {
  readonly kind: 'cases';
  readonly clues: readonly Shown[];
}

/** The opposite of the conclusion can't be squared with the board's mine total. */
export interface TotalStep {
  readonly kind: 'total';
  readonly total: number;
  /** The mines that the proof has placed by now. */
  readonly placed: number;
  /** The clues whose mines aren't all placed. */
  readonly clues: readonly Shown[];
  /** With the opposite, the board would hold too many mines, too few, or just not that number. */
  readonly otherwise: 'too-many' | 'too-few' | 'mismatch';
}

export type Step = Deduction | SummaryStep | ChainStep | CasesStep | TotalStep;

export interface Pattern {
  readonly name: '1-1' | '1-2' | '1-2-1' | '1-2-2-1';
  /** In reading order. A long pattern may reach past the clues that its proof needs. */
  readonly clues: readonly number[];
  /** The known mines to subtract before the clues read as the name. */
  readonly subtracted: readonly number[];
}

/** Why a covered cell must be safe, or must be a mine. Flags play no part in it. */
export interface Proof {
  readonly cell: number;
  readonly isMine: boolean;
  /** These open cells alone force the conclusion, with the mine total if `usesTotal`. */
  readonly clues: readonly number[];
  readonly usesTotal: boolean;
  /** No clue can be dropped. False only when the work budget ran out before that was known. */
  readonly minimal: boolean;
  /** What is deduced on the way, `cell` included. */
  readonly mines: readonly number[];
  readonly safe: readonly number[];
  /** At most five, and the last one reaches `cell`. */
  readonly steps: readonly Step[];
  readonly pattern?: Pattern;
}
