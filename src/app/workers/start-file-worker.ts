/** In a file of its own, because Jest can't load `import.meta`. */
export function startFileWorker(): Worker {
  return new Worker(new URL('./file.worker', import.meta.url), { type: 'module' });
}
