import { MAX_DOWNLOAD_MB, refuse } from './backup-format';

/** Where a backup's text goes. */
interface BackupSink {
  write(text: string): Promise<void> | void;
  close(): Promise<Blob>;
}

/** A download, because a browser's save picker empties the chosen file before anything is written. */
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
  };
}
