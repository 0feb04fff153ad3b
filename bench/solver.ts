import { build } from 'esbuild';
import { Figure } from './measure';

/** Loads a module bundled, as it ships: tsx wraps each closure, which is slow. */
async function bundled<Module>(entry: string): Promise<Module> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    platform: 'node',
    format: 'esm',
    write: false,
  });
  return (await import(
    `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
  )) as Module;
}

export async function solverFigures(games = 20_000): Promise<Figure[]> {
  return (await bundled<typeof import('./solver-runs')>('bench/solver-runs.ts')).runSolver(games);
}

export async function relayFigures(games = 10_000): Promise<Figure[]> {
  return (await bundled<typeof import('./relay')>('bench/relay.ts')).runRelay(games);
}
