import { Rules } from '../engine/game';
import { Layout } from '../engine/layout';
import { BoardSpec } from '../engine/levels';
import { Position } from '../engine/position';
import { Later } from './job';
import type { GuessRule } from '../solver/guess/fate';

/** An open or a chord that is about to be made, after the first. */
export interface Opening {
  readonly position: Position;
  /** The covered cells that it is aimed at. There is at least one. */
  readonly targets: readonly number[];
  readonly seed: string;
}

/** How a mode lays its mines. */
export interface ModeVariant {
  /** Whether the player may ask for a logic grade. */
  readonly hasGrades?: boolean;
  /** Whether it deals only some of the layouts, so that odds which count them all are a guide. */
  readonly skewsOdds?: boolean;
  /** How `beforeOpen` treats a guess, for the words of hints and verdicts. */
  readonly guessRule?: GuessRule;
  /** Has the solver load before the first click. */
  readonly usesSolver?: boolean;
  /** The first cell that wins most often. Without it, any is as good as another. */
  bestStart?(spec: BoardSpec): number;
  /** Lays the mines as the first cell opens. Undefined if no board fits. */
  layMines(rules: Rules, cell: number, seed: string): Later<Layout | undefined>;
  /** May lay the mines again, so that they still fit every open number. Later moves wait for it. */
  beforeOpen?(opening: Opening): Later<Layout | undefined>;
}
