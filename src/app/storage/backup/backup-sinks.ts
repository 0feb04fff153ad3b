import { MAX_DOWNLOAD_MB, refuse } from './backup-format';

/** Where a backup's text goes. */
export interface BackupSink {
  write(text: string): Promise<void> | void;
  /** Returns the backup, unless it is in its file already. */
  close(): Promise<Blob | undefined>;
  abort(): Promise<void> | void;
}

export type OpenFile = Pick<FileSystemWritableFileStream, 'write' | 'close' | 'abort'>;

export function fileSink(file: OpenFile): BackupSink {
  const unwritable = (): never => refuse({ cause: 'unwritable' });
  return {
    // eslint-disable-next-line compat/supported -- only a browser with the picker gives a file
    write: (text) => file.write(text).catch(unwritable),
    close: () => file.close().then(() => undefined, unwritable),
    abort: () => file.abort().catch(() => undefined),
  };
}

export function memorySink(limit = MAX_DOWNLOAD_MB): BackupSink {
  const parts: Blob[] = [];
  let size = 0;
  return {
    write(text) {
      size += text.length;
      if (size > limit * 1e6) refuse({ cause: 'too-large', limit });
      parts.push(new Blob([text]));
    },
    async close() {
      const file = new Blob(parts, { type: 'application/json' });
      // A browser that has no room for a blob says so only when it is read.
      const end = file.slice(-1);
      await end.arrayBuffer().catch(() => refuse({ cause: 'storage' }));
      return file;
    },
    abort: () => void parts.splice(0),
  };
}
