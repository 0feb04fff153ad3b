/** The part of the File System Access API that only some browsers have. */
interface SavePicker {
  showSaveFilePicker?(options: { suggestedName: string }): Promise<FileSystemFileHandle>;
}

/** A browser that can't show the dialog, such as a headless one, "cancels" it sooner than this. */
const QUICKEST_CANCEL_MS = 400;

/**
 * Asks the player where to save, and opens that file for writing. What is written replaces the file
 * only on `close`. Returns undefined where the browser can't or won't ask.
 */
export async function pickFileToSave(
  suggestedName: string,
): Promise<FileSystemWritableFileStream | 'cancelled' | undefined> {
  const askedAt = performance.now();
  try {
    const handle = await (window as SavePicker).showSaveFilePicker?.({ suggestedName });
    // eslint-disable-next-line compat/supported -- only a browser with the picker gives a handle
    return await handle?.createWritable();
  } catch (error) {
    const isAbort = (error as Partial<Error>).name === 'AbortError';
    return isAbort && performance.now() - askedAt > QUICKEST_CANCEL_MS ? 'cancelled' : undefined;
  }
}
