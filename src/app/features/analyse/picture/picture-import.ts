import { DestroyRef, Injectable, inject, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { EMPTY, Observable, Subject, switchMap, tap } from 'rxjs';
import type { PictureGrid } from '../../../core/picture/pixels';
import { untilChange } from '../../../ui/signals';
import { PictureFailure, PictureReader } from '../../../workers/picture-reader';
import { Draft, draftOf, isSameSize } from '../draft';
import { PositionEditor } from '../position-editor';

interface Request {
  readonly file: Blob;
  readonly grid?: PictureGrid;
}

/** Reads a picture into the editor. A later one cancels it, and a failure changes no cell. */
@Injectable()
export class PictureImport {
  private readonly editor = inject(PositionEditor);
  private readonly reader = inject(PictureReader);
  private readonly requests = new Subject<Request | undefined>();
  private readonly loaded = new Subject<void>();
  private readonly reading = signal(false);
  private readonly failed = untilChange<Request & { error: PictureFailure }>(this.editor.draft);

  readonly loaded$ = this.loaded.asObservable();
  readonly isReading = this.reading.asReadonly();
  /** Of the last picture, until the position changes. */
  readonly failure = this.failed.asReadonly();

  constructor() {
    this.requests
      .pipe(
        tap((request) => {
          this.failed.set(undefined);
          this.reading.set(!!request);
        }),
        switchMap((request) => (request ? this.load(request) : EMPTY)),
        takeUntilDestroyed(),
      )
      .subscribe();
    inject(DestroyRef).onDestroy(() => this.reader.release());
  }

  read(file: Blob, grid?: PictureGrid): void {
    this.requests.next({ file, grid });
  }

  /** Stops reading, and forgets a failure. */
  cancel(): void {
    this.requests.next(undefined);
  }

  private load({ file, grid }: Request): Observable<unknown> {
    return this.reader.read(file, grid).pipe(
      tap((read) => {
        this.reading.set(false);
        if ('error' in read) return this.failed.set({ file, grid, error: read.error });
        const { width, height } = read.value;
        this.editor.replace(this.keepingTotal(draftOf(read.value, { file, width, height })));
        this.loaded.next();
      }),
    );
  }

  /** Moving a picture's corners doesn't lose the total that the player gave for it. */
  private keepingTotal(draft: Draft): Draft {
    const { view, total, picture } = this.editor.draft();
    const isSameBoard =
      picture?.screenshot.file === draft.picture?.screenshot.file && isSameSize(view, draft.view);
    return isSameBoard ? { ...draft, total, view: { ...draft.view, mines: view.mines } } : draft;
  }
}
