import { Command } from 'commander';
import { fileURLToPath } from 'node:url';
import { wholeNumberIn } from '../options';
import { reportFailure } from '../output';
import { serveSite } from '../site-server';

const DEFAULT_PORT = 4200;

export function addServeAction(program: Command): void {
  program
    .description('Serves the game on this computer and prints its address.')
    .option(
      '-p, --port <number>',
      'the port to listen on; 0 picks a free one',
      wholeNumberIn({ min: 0, max: 65535 }),
      DEFAULT_PORT,
    )
    .allowExcessArguments()
    .action(async ({ port }: { port: number }) => {
      if (program.args.length) program.error(`error: unknown command '${program.args[0]}'`);
      try {
        const site = fileURLToPath(new URL('../minesweeper/browser', import.meta.url));
        const { url } = await serveSite(site, port);
        console.log(`Minesweeper is running at ${url}/ (Ctrl+C stops it)`);
      } catch (failure) {
        // Records belong to an address, so moving to another port unasked would hide them.
        const { code, message } = failure as NodeJS.ErrnoException;
        const inUse = `Port ${port} is in use. Choose another with --port.`;
        reportFailure(false, {}, code === 'EADDRINUSE' ? inUse : message);
      }
    });
}
