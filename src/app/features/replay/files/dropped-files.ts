import { isClutter } from '../../../core/formats/archive/entry';

/** The files of a drop, with those in its folders at any depth. Call it within the drop's event. */
export async function droppedFiles({ items, files }: DataTransfer): Promise<File[]> {
  const entries = Array.from(items)
    .filter(({ kind }) => kind === 'file')
    .map((item) => item.webkitGetAsEntry());
  const found = Array.from(files, (file, index) => {
    const entry = entries[index];
    // A folder that can't be listed is passed on as a file, to be refused by its name.
    return entry?.isDirectory ? filesIn(entry).catch(() => [file]) : Promise.resolve([file]);
  });
  return (await Promise.all(found)).flat();
}

async function filesIn(entry: FileSystemEntry): Promise<File[]> {
  if (isClutter(entry.fullPath)) return [];
  if (entry.isFile) {
    return [
      await new Promise<File>((done, fail) => (entry as FileSystemFileEntry).file(done, fail)),
    ];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: File[] = [];
  // Chromium lists a hundred at a time.
  for (;;) {
    const part = await new Promise<FileSystemEntry[]>((done, fail) =>
      reader.readEntries(done, fail),
    );
    if (!part.length) return files;
    files.push(...(await Promise.all(part.map(filesIn))).flat());
  }
}
