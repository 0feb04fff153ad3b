import { existsSync, readFileSync } from 'node:fs';
import { median, sumBy } from 'es-toolkit';
import { fewestClicks } from '../src/app/core/coach/clicks/fewest-clicks';
import { apply } from '../src/app/core/engine/apply';
import { Game, firstPosition } from '../src/app/core/engine/game';
import { gameOf } from '../src/testing/boards';
import { coldReviews, coldTimes, recordedGames, seededGames } from './expert-games';
import { Figure } from './measure';

const EFFICIENCY = '../shared/data/efficiency.json';
const MAX_REVIEWS = 50;

/** How long the search for the fewest clicks takes, and how short its solutions are. */
export function fewestClicksFigures(): Promise<Figure[]> {
  const recorded = recordedGames();
  const figures = [speedFigure('seeded', seededGames())];
  if (recorded.length) figures.push(speedFigure('recorded', recorded));
  if (existsSync(EFFICIENCY)) figures.push(efficiencyFigure());
  return Promise.resolve(figures);
}

function speedFigure(kind: string, games: readonly Game[]): Figure {
  const reviews = coldReviews(games);
  const searches = coldTimes('coach/clicks/fewest-clicks', 'fewestClicks({ game })', games);
  const worst = Math.max(...searches.map((ms, game) => ms / reviews[game]));
  return {
    name: `Fewest clicks on Expert, cold, ${games.length} ${kind} games`,
    measured: `median ${median(searches).toFixed(0)} ms, at worst ${worst.toFixed(1)}×`,
    baseline: `a cold review of that game: median ${median(reviews).toFixed(0)} ms`,
    target: `each within ${MAX_REVIEWS}×`,
    met: worst <= MAX_REVIEWS,
  };
}

function efficiencyFigure(): Figure {
  const boards = JSON.parse(readFileSync(EFFICIENCY, 'utf8')) as {
    layout: string[];
    deepChain: number;
  }[];
  const results = boards.map(({ layout, deepChain }) => {
    const game = gameOf(layout);
    const { moves } = fewestClicks({ game });
    const isWon = moves.reduce(apply, firstPosition(game)).status === 'won';
    return { clicks: moves.length, deepChain, isWon };
  });
  const ours = sumBy(results, ({ clicks }) => clicks);
  const theirs = sumBy(results, ({ deepChain }) => deepChain);
  const won = results.filter(({ isWon }) => isWon).length;
  const fewer = results.filter(({ clicks, deepChain }) => clicks < deepChain).length;
  const more = results.filter(({ clicks, deepChain }) => clicks > deepChain).length;
  return {
    name: `Fewest clicks on ${boards.length} Intermediate boards`,
    measured: `${ours} clicks, fewer on ${fewer} and more on ${more}; ${won} won`,
    baseline: `DeepChain ${theirs}`,
    target: 'no more in all, and each a win',
    met: ours <= theirs && won === boards.length,
  };
}
