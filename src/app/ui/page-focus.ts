import { DOCUMENT, DestroyRef, Injectable, Injector, afterNextRender, inject } from '@angular/core';
import { isInDialog } from './dialogs';

/** The one owner of the page's focus: whatever removes the focused element asks it for a new home. */
@Injectable({ providedIn: 'root' })
export class PageFocus {
  private readonly document = inject(DOCUMENT);
  private readonly injector = inject(Injector);
  /** Each game has its own, under the app's, so that two boards on a page keep their focus apart. */
  private readonly parent: PageFocus | null = inject(PageFocus, { skipSelf: true, optional: true });
  private focusBoard?: (cell?: number) => void;

  /** Call it from the constructor of the page's board. */
  setBoard(focus: (cell?: number) => void): void {
    this.focusBoard = focus;
    this.parent?.setBoard(focus);
    inject(DestroyRef).onDestroy(() => {
      if (this.focusBoard === focus) this.focusBoard = undefined;
    });
  }

  toMain(): void {
    this.document.querySelector('main')?.focus({ preventScroll: true });
  }

  /** To the board or what covers it, once drawn. An open dialog keeps the focus that it has. */
  toBoard(cell?: number): void {
    const focus = (): void => {
      if (isInDialog(this.document.activeElement)) return;
      if (this.focusBoard) this.focusBoard(cell);
      else this.toMain();
    };
    afterNextRender(focus, { injector: this.injector });
  }
}
