import { COVERED, FLAG, isOpen } from '../../engine/cell';
import { Game, lastPosition } from '../../engine/game';
import { Layout } from '../../engine/layout';
import { explainEasiest, quickOdds } from '../proof/explain';
import { Theme } from '../puzzles/themes';
import { View } from '../view';
import { explainLoss } from './explain-loss';
import { reviewGame } from './review';
import { Judge } from './review-judge';
import { isAvoidable } from './verdict';

/** A needless guess or a provable mine, fatal or not. */
export interface Mistake {
  /** In `game.moves`. */
  readonly move: number;
  /** The cell that it opened. */
  readonly cell: number;
}

/** The board just before a mistake, with only those of the player's flags that were provable. */
export interface MistakePosition extends View {
  readonly layout: Layout;
  readonly safe: readonly number[];
  readonly provenMines: readonly number[];
  /** The easiest safe cell near the mistake or, where none is safe, the mine that it opened. */
  readonly target: number;
  readonly played: number;
}

/** The last comes first. A guess that only an estimate calls needless is left out. */
export function findMistakes(game: Game): Mistake[] {
  return reviewGame(game)
    .moves.filter(
      ({ verdict, exact }) =>
        verdict === 'provable-mine' || (verdict === 'needless-guess' && exact),
    )
    .map(({ index, target }) => ({ move: index, cell: target }))
    .reverse();
}

/** Returns undefined where there is nothing to ask: the move isn't in the game, or is no mistake. */
export function positionBefore(game: Game, { move, cell }: Mistake): MistakePosition | undefined {
  const before = lastPosition({ ...game, moves: game.moves.slice(0, move) });
  const { rows, cols, mines, layout, status } = before;
  if (!layout || status !== 'playing') return undefined;
  if (isOpen(before.cells[cell]) || !isAvoidable(new Judge(before).judge(before, [cell]).verdict))
    return undefined;
  const { safe, mines: provenMines } = quickOdds(before);
  const isProven = new Set(provenMines);
  const cells = before.cells.map((code, at) =>
    isOpen(code) || (code === FLAG && isProven.has(at)) ? code : COVERED,
  );
  const target = safe.length ? explainEasiest(before, safe, false, cell).cell : cell;
  return { rows, cols, mines, cells, layout, safe, provenMines, target, played: cell };
}

/** The reasoning that the verdict on an avoidable loss names. */
export const lossTheme = (game: Game): Theme | undefined => explainLoss(game)?.theme;
