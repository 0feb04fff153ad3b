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

/** What a covered cell holds. */
export interface Fact {
  readonly cell: number;
  readonly isMine: boolean;
  /** It holds only under a supposition. */
  readonly supposed: boolean;
}

/** A clue as it reads at one step of a proof. */
export interface Reading extends Shown {
  readonly covered: readonly number[];
  /** Those of `covered` that no earlier step has decided. */
  readonly undecided: readonly number[];
  /** `value`, less the known mines. */
  readonly needs: number;
}

/** The board's mine total at one step of a proof. */
export interface MineCount {
  readonly total: number;
  /** `total`, less the known mines. */
  readonly left: number;
  /** The undecided cells that none of the step's clues touches. */
  readonly elsewhere: number;
}

/** One inference, with all that it takes to check it. */
export interface Step {
  readonly kind:
    | Deduction['kind']
    // A supposition runs until it breaks a clue or the total, and is then refuted.
    | 'suppose'
    | Contradiction['kind']
    | 'total-too-many'
    | 'total-too-few'
    | 'total-mismatch'
    | 'refuted'
    // The total leaves no mine for the cells beyond the clues, or one for each.
    | 'total-safe'
    | 'total-mines'
    // Every way to satisfy the clues agrees, and no short argument shows it.
    | 'cases';
  /** Of two, the first limits the mines that they share, and the second needs them. */
  readonly clues: readonly Reading[];
  /** What earlier steps found beside these clues, or anywhere for a count; and the suppositions. */
  readonly known: readonly Fact[];
  readonly found: readonly Fact[];
  readonly count?: MineCount;
}

export interface Pattern {
  readonly name: '1-1' | '1-2' | '1-2-1' | '1-2-2-1';
  /** In reading order. A long pattern may reach past the clues that its proof needs. */
  readonly clues: readonly number[];
  /** The known mines to subtract before the clues read as the name. */
  readonly subtracted: readonly number[];
}

/** Why a covered cell must be safe, or must be a mine. It takes no flag on trust. */
export interface Proof {
  readonly cell: number;
  readonly isMine: boolean;
  /** These open cells alone force the conclusion, with the mine total if `usesTotal`. */
  readonly clues: readonly number[];
  readonly usesTotal: boolean;
  /** No clue can be dropped. False if the budget ran out, or a count also proves the flags. */
  readonly minimal: boolean;
  /** What is deduced on the way, `cell` included. */
  readonly mines: readonly number[];
  readonly safe: readonly number[];
  /** Nothing is left out, and the last one reaches `cell`. */
  readonly steps: readonly Step[];
  readonly pattern?: Pattern;
  /** They prove the mines that `pattern` subtracts and `steps` had no need of. */
  readonly patternSteps: readonly Step[];
}
