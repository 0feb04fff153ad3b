import { Injectable, inject, signal } from '@angular/core';
import { FileError, FileParser } from '../../../workers/file-parser';
import { Replay } from '../replay';

export interface OpenedFile {
  readonly name: string;
  readonly replay: Replay;
}

export interface RefusedFile {
  readonly name: string;
  readonly error: FileError;
}

/** The files opened on this visit. They are held in memory only, apart from the records. */
@Injectable()
export class OpenedFiles {
  private readonly parser = inject(FileParser);
  private readonly files = signal<readonly OpenedFile[]>([]);
  private readonly chosen = signal<OpenedFile | undefined>(undefined);
  private readonly refusals = signal<readonly RefusedFile[]>([]);
  private readonly busyWith = signal<string | undefined>(undefined);
  private queue: Promise<unknown> = Promise.resolve();

  readonly all = this.files.asReadonly();
  readonly shown = this.chosen.asReadonly();
  readonly refused = this.refusals.asReadonly();
  /** The name of the file that is being read. */
  readonly reading = this.busyWith.asReadonly();

  /** Shows the first good file as soon as it is read. Resolves to how many were good. */
  open(files: readonly File[]): Promise<number> {
    this.dismissRefusals();
    const opening = this.queue.then(() => this.readAll(files));
    this.queue = opening.catch(() => undefined);
    return opening;
  }

  show(file: OpenedFile): void {
    this.chosen.set(file);
  }

  closeShown(): void {
    const [files, shown] = [this.files(), this.chosen()];
    const index = files.findIndex((file) => file === shown);
    this.files.set(files.filter((file) => file !== shown));
    this.chosen.set(files[index + 1] ?? files[index - 1]);
  }

  dismissRefusals(): void {
    this.refusals.set([]);
  }

  private async readAll(files: readonly File[]): Promise<number> {
    let opened = 0;
    for (const file of files) {
      const { name } = file;
      this.busyWith.set(name);
      const parsed = await this.parser.parse(file);
      if ('error' in parsed) {
        this.refusals.update((refused) => [...refused, { name, error: parsed.error }]);
      } else {
        const added = this.add({ name, replay: parsed.replay });
        if (opened++ === 0) this.show(added);
      }
    }
    this.busyWith.set(undefined);
    this.parser.release();
    return opened;
  }

  /** A file that is open already keeps its place. */
  private add(file: OpenedFile): OpenedFile {
    const existing = this.files().find(
      ({ name, replay }) => name === file.name && replay.game.id === file.replay.game.id,
    );
    if (!existing) this.files.update((files) => [...files, file]);
    return existing ?? file;
  }
}
