import { Command } from 'commander';
import { addServeAction } from './serve';

const program = new Command('minesweeper').enablePositionalOptions().showHelpAfterError();
addServeAction(program);
await program.parseAsync();
