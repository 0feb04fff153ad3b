import { Command } from 'commander';
import { LEVELS, LEVEL_NAMES, Level } from '../../app/core/engine/levels';
import { MODES } from '../../app/core/variants/mode-table';
import { Run, playGames } from './autoplay-games';
import { oneOf, wholeNumberIn } from '../options';
import { printJson, printable } from '../output';
import { ProgressBar } from '../progress';
import { freshSeed } from '../seeds';

interface Options extends Omit<Run, 'seed'> {
  readonly level: Level;
  readonly seed?: string;
  readonly json: boolean;
}

export function addAutoplayCommand(program: Command): void {
  program
    .command('autoplay')
    .description('Plays games by the hints alone, and counts the wins.')
    .option('--level <name>', LEVEL_NAMES.join(', '), oneOf(LEVEL_NAMES), 'expert')
    .option('--mode <name>', MODES.join(', '), oneOf(MODES), 'classic')
    .option('--games <number>', 'how many games', wholeNumberIn({ min: 1, max: 10_000_000 }), 1000)
    .option('--seed <text>', 'the same seed gives the same games (default: a new one)')
    .option('--json', 'print one JSON object a line', false)
    .action(autoplay);
}

function autoplay({ level, mode, games, seed = freshSeed(), json }: Options): void {
  const bar = new ProgressBar(games, 'games');
  const score = playGames(LEVELS[level], { mode, games, seed }, (played) => bar.update(played));
  bar.erase();
  if (json) return printJson({ games, ...score, level, mode, seed });
  const { wins, gamesPerSecond, slowestMoveMs } = score;
  const percent = ((100 * wins) / games).toFixed(1);
  console.log(`Won ${wins} of ${games} (${percent}%): ${level}, ${mode}, seed ${printable(seed)}`);
  console.log(`${gamesPerSecond} games a second; the slowest move took ${slowestMoveMs} ms`);
}
