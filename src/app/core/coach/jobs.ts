import { Game } from '../engine/game';
import { ClicksRequest, fewestClicks } from './clicks/fewest-clicks';
import { coachedGame } from './time/coached-game';
import { timeBudget } from './time/time-budget';
import { projectClicks } from './clicks/projection';
import { wastedClicks } from './clicks/waste';

/** All that the coach's worker does, by name. The page imports only this table's type. */
export const COACH_JOBS = {
  fewestClicks: (request: ClicksRequest) => fewestClicks(request),
  timeBudget: (game: Game) => timeBudget(game),
  coachedGame: (input: { game: Game; byMouse: boolean }) => coachedGame(input.game, input.byMouse),
  wastedClicks: (game: Game) => wastedClicks(game),
  projectClicks: ({ game, chords }: { game: Game; chords: readonly number[] }) =>
    projectClicks(game, chords),
};
