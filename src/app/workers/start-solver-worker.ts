/** In a file of its own, because Jest can't load `import.meta`. */
export function startSolverWorker(): Worker {
  return new Worker(new URL('./solver.worker', import.meta.url), { type: 'module' });
}
