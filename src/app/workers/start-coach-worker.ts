/** In a file of its own, because Jest can't load `import.meta`. */
export function startCoachWorker(): Worker {
  return new Worker(new URL('./coach.worker', import.meta.url), { type: 'module' });
}
