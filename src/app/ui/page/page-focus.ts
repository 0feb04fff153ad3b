import {
  DOCUMENT,
  DestroyRef,
  Injectable,
  Injector,
  afterNextRender,
  computed,
  inject,
  signal,
} from '@angular/core';
import { isInDialog } from '../dialogs';

/** The one owner of the page's focus: whatever removes the focused element asks it for a new home. */
@Injectable({ providedIn: 'root' })
export class PageFocus {
  private readonly document = inject(DOCUMENT);
  private readonly injector = inject(Injector);
  /** Each game has its own, under the app's, so that two boards on a page keep their focus apart. */
  private readonly parent: PageFocus | null = inject(PageFocus, { skipSelf: true, optional: true });
  private readonly focusBoard = signal<((cell?: number) => void) | undefined>(undefined);

  readonly hasBoard = computed(() => this.focusBoard() !== undefined);

  /** Call it from the constructor of the page's board. */
  setBoard(focus: (cell?: number) => void): void {
    this.focusBoard.set(focus);
    this.parent?.setBoard(focus);
    inject(DestroyRef).onDestroy(() => {
      this.focusBoard.update((current) => (current === focus ? undefined : current));
    });
  }

  toMain(): void {
    this.document.querySelector('main')?.focus({ preventScroll: true });
  }

  /** To the board or what covers it, once drawn. An open dialog keeps the focus that it has. */
  toBoard(cell?: number): void {
    const focus = (): void => {
      if (isInDialog(this.document.activeElement)) return;
      const focusBoard = this.focusBoard();
      if (focusBoard) focusBoard(cell);
      else this.toMain();
    };
    afterNextRender(focus, { injector: this.injector });
  }
}
