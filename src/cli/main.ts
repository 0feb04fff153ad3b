import { Command } from 'commander';
import { addAutoplayCommand } from './autoplay';
import { addCoachCommand } from './coach';
import { addClicksCommand } from './clicks';
import { addGenerateCommand } from './generate';
import { exitWhenOutputFails, reportUsageError } from './output';
import { addProbabilitiesCommand } from './probabilities';
import { addPuzzlesCommand } from './puzzles';
import { addServeAction } from './serve';
import { addStatsCommand } from './stats';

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
