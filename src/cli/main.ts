import { Command } from 'commander';
import { addAutoplayCommand } from './autoplay';
import { addGenerateCommand } from './generate';
import { printJson } from './output';
import { addProbabilitiesCommand } from './probabilities';
import { addServeAction } from './serve';
import { addStatsCommand } from './stats';

const program = new Command('minesweeper').enablePositionalOptions();
if (process.argv.includes('--json')) {
  program.configureOutput({
    outputError: (text) => printJson({ error: text.replace(/^error: /, '').trim() }),
  });
} else {
  program.showHelpAfterError('(add --help for the options)');
}
addProbabilitiesCommand(program);
addGenerateCommand(program);
addAutoplayCommand(program);
addStatsCommand(program);
// Last, so that the subcommands don't inherit its leniency about extra arguments.
addServeAction(program);
await program.parseAsync();
