import { Injectable, computed, inject, signal } from '@angular/core';
import { takeUntilDestroyed, toObservable } from '@angular/core/rxjs-interop';
import { partition, uniqBy } from 'es-toolkit';
import {
  EMPTY,
  Observable,
  Subject,
  bufferTime,
  catchError,
  concatMap,
  filter,
  from,
  lastValueFrom,
  mergeMap,
  of,
  switchMap,
  takeUntil,
  tap,
} from 'rxjs';
import { Translator } from '../../../i18n/translator';
import type { OpenedFile, RefusedFile } from '../../../workers/file-jobs';
import { FileParser } from '../../../workers/file-parser';
import { Replay } from '../replay';
import { FileOrder, NEWEST_FIRST, sortedFiles } from './file-order';

/** The table is sorted again this often while files are read, and not once for each. */
const REFRESH_MS = 200;

interface Reading {
  readonly name: string;
  /** Of all the files that were picked with it, from 0 to 1. */
  readonly share: number;
}

const keyOf = ({ name, game }: OpenedFile): string => `${game.setUp.id} ${name}`;

/** The files opened on this visit. They are held in memory, packed, and one at a time unpacked. */
@Injectable()
export class OpenedFiles {
  private readonly parser = inject(FileParser);
  private readonly language = inject(Translator).language;
  private readonly files = signal<readonly OpenedFile[]>([]);
  private readonly choice = signal<OpenedFile | undefined>(undefined);
  private readonly unpacked = signal<Replay | undefined>(undefined);
  private readonly refusals = signal<readonly RefusedFile[]>([]);
  private readonly progress = signal<Reading | undefined>(undefined);
  private readonly stops$ = new Subject<void>();
  private queue: Promise<unknown> = Promise.resolve();

  readonly order = signal<FileOrder>(NEWEST_FIRST);
  readonly all = computed(() => sortedFiles(this.files(), this.order(), this.language()));
  readonly chosen = this.choice.asReadonly();
  /** The chosen file's game, or the one before while that is unpacked. */
  readonly replay = this.unpacked.asReadonly();
  readonly refused = this.refusals.asReadonly();
  readonly reading = this.progress.asReadonly();

  constructor() {
    toObservable(this.choice)
      .pipe(
        switchMap((file) => (file ? this.unpack(file) : this.showNothing())),
        takeUntilDestroyed(),
      )
      .subscribe((replay) => this.unpacked.set(replay));
  }

  /** Shows the first good file as soon as it is read. Resolves to how many were good. */
  async open(files: readonly File[]): Promise<number> {
    this.dismissRefusals();
    let opened = 0;
    const reading$ = from(this.queue).pipe(
      concatMap(() => files),
      concatMap((file, index) => this.read(file, (share) => (index + share) / files.length)),
      takeUntil(this.stops$),
      bufferTime(REFRESH_MS),
      filter((found) => found.length > 0),
      tap((found) => {
        const [good, bad] = partition(found, (file) => 'game' in file);
        this.add(good, opened === 0);
        if (bad.length) this.refusals.update((refused) => [...refused, ...bad]);
        opened += good.length;
      }),
    );
    this.queue = lastValueFrom(reading$, { defaultValue: [] }).then(() =>
      this.progress.set(undefined),
    );
    await this.queue;
    return opened;
  }

  /** Resolves when the files that have been picked so far are read. */
  async whenRead(): Promise<void> {
    await this.queue;
  }

  /** Those that have been read stay open. */
  stopReading(): void {
    this.stops$.next();
  }

  show(file: OpenedFile): void {
    this.choice.set(file);
  }

  closeChosen(): void {
    const [files, chosen] = [this.all(), this.choice()];
    const index = files.findIndex((file) => file === chosen);
    this.files.update((open) => open.filter((file) => file !== chosen));
    this.choice.set(files[index + 1] ?? files[index - 1]);
  }

  /** Those still to be read too, or the table would fill again. */
  closeAll(): void {
    this.stopReading();
    this.files.set([]);
    this.choice.set(undefined);
  }

  dismissRefusals(): void {
    this.refusals.set([]);
  }

  private read(
    file: File,
    shareOfAll: (share: number) => number,
  ): Observable<OpenedFile | RefusedFile> {
    const { name } = file;
    this.progress.set({ name, share: shareOfAll(0) });
    return this.parser.watch('read', file).pipe(
      mergeMap((report) => {
        if ('result' in report) return report.result;
        this.progress.set({ name, share: shareOfAll(report.progress) });
        return EMPTY;
      }),
      catchError(() => of<RefusedFile>({ name, error: { cause: 'failed' } })),
    );
  }

  private unpack({ name, game }: OpenedFile): Observable<Replay | undefined> {
    return this.parser.run('unpack', game).pipe(
      catchError(() => {
        this.refusals.update((refused) => [...refused, { name, error: { cause: 'failed' } }]);
        return of(undefined);
      }),
    );
  }

  private showNothing(): Observable<undefined> {
    this.parser.release();
    return of(undefined);
  }

  /** A file that is open already keeps its place. */
  private add(added: readonly OpenedFile[], showsFirst: boolean): void {
    if (!added.length) return;
    this.files.update((files) => uniqBy([...files, ...added], keyOf));
    if (!showsFirst && this.choice()) return;
    this.choice.set(this.files().find((file) => keyOf(file) === keyOf(added[0])));
  }
}
