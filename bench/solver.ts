import { build } from 'esbuild';
import { Figure } from './measure';

/** The solver's figures. It is bundled first, as it ships: tsx wraps each closure, which is slow. */
export async function solverFigures(games = 20_000): Promise<Figure[]> {
  const { outputFiles } = await build({
    entryPoints: ['bench/solver-runs.ts'],
    bundle: true,
    platform: 'node',
    format: 'esm',
    write: false,
  });
  const url = `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`;
  const { runSolver } = (await import(url)) as typeof import('./solver-runs');
  return runSolver(games);
}
