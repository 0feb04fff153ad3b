import { Game } from '../../engine/game';
import { Mode, levelOf } from '../../engine/levels';
import { isNoFlag } from '../../engine/statistics/no-flag';
import { TimeBudget, timeBudget } from './time-budget';

/** The modes in which a guess is what it was in the contest. */
const CONTEST_MODES: readonly Mode[] = ['classic', 'opening'];

/** All that the coach keeps of a game. */
export interface CoachedGame extends TimeBudget {
  readonly id: string;
  readonly noFlag: boolean;
  /** Played as the games in the table of other players were: Expert, with a mouse. */
  readonly hasPeers: boolean;
}

export function coachedGame(game: Game, byMouse: boolean): CoachedGame {
  const { id, rules } = game;
  const hasPeers = byMouse && levelOf(rules) === 'expert' && CONTEST_MODES.includes(rules.mode);
  return { id, ...timeBudget(game), noFlag: isNoFlag(game), hasPeers };
}
