// Works out the coach's table of other players from real games.
// Usage: npx tsx scripts/make-peers.ts
import { writeFileSync } from 'node:fs';
import { coachedGame } from '../src/app/core/coach/time/coached-game';
import { TOPICS, meanSpendings, spentOn } from '../src/app/core/coach/time/parts';
import { readSeasons } from './seasons';

const rows = readSeasons().map((season) => {
  const games = season.map((game) => coachedGame(game, true));
  const spendings = meanSpendings(games);
  const noFlag = games.filter((game) => game.noFlag).length > games.length / 2;
  const ms = TOPICS.map((topic) => Math.round(spentOn(spendings, topic).ms));
  return `  { noFlag: ${noFlag}, ms: [${ms.join(', ')}] },`;
});

writeFileSync(
  'src/app/core/coach/time/peers.ts',
  `// Written by scripts/make-peers.ts, from Expert wins entered in the Gold Sheep Cup
// (github.com/putianyi889/Gold-Sheep-Cup).

/** Each player's average game, in milliseconds for each of \`TOPICS\`. */
export const PEERS: readonly { readonly noFlag: boolean; readonly ms: readonly number[] }[] = [
${rows.join('\n')}
];
`,
);
