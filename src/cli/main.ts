import { Command } from 'commander';
import { addAutoplayCommand } from './commands/autoplay';
import { addCoachCommand } from './commands/coach';
import { addClicksCommand } from './commands/clicks';
import { addGenerateCommand } from './commands/generate';
import { exitWhenOutputFails, reportUsageError } from './output';
import { addProbabilitiesCommand } from './commands/probabilities';
import { addPuzzlesCommand } from './commands/puzzles';
import { addServeAction } from './commands/serve';
import { addStatsCommand } from './commands/stats';

exitWhenOutputFails();
const json = process.argv.includes('--json');
const program = new Command('minesweeper')
  .enablePositionalOptions()
  .configureOutput({ outputError: (text) => reportUsageError(json, text) });
if (!json) program.showHelpAfterError('(add --help for the options)');
addProbabilitiesCommand(program);
addGenerateCommand(program);
addPuzzlesCommand(program);
addAutoplayCommand(program);
addStatsCommand(program);
addCoachCommand(program);
addClicksCommand(program);
// Last, so that the subcommands don't inherit its leniency about extra arguments.
addServeAction(program);
await program.parseAsync();
