// Checks that real players' odd games and even games lead to the same first finding.
// Usage: npx tsx scripts/check-coach.ts
import { coachedGame } from '../src/app/core/coach/time/coached-game';
import { adviceFor } from '../src/app/core/coach/time/findings';
import { readSeasons } from './seasons';

const MIN_SEASON = 15;
const MIN_AGREEMENT = 4 / 5;

const seasons = readSeasons().filter((games) => games.length >= MIN_SEASON);
const agreed = seasons.filter((games) => {
  const [odd, even] = [0, 1].map((parity) => {
    const half = games.filter((_, index) => index % 2 === parity);
    return adviceFor(half.map((game) => coachedGame(game, true)))?.findings.at(0)?.topic;
  });
  console.log(`${games.length} games: ${odd}, ${even}`);
  return odd !== undefined && odd === even;
});
console.log(`The first finding agrees for ${agreed.length} of ${seasons.length} players.`);
process.exitCode = agreed.length / seasons.length >= MIN_AGREEMENT ? 0 : 1;
