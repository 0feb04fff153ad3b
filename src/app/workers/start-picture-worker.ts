/** In a file of its own, because Jest can't load `import.meta`. */
export function startPictureWorker(): Worker {
  return new Worker(new URL('./picture.worker', import.meta.url), { type: 'module' });
}
