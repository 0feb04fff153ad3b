import { DestroyRef, Injectable, inject } from '@angular/core';
import { CellMove } from '../core/engine/move';

/** Sees each move before it is made. One that it stops changes nothing, and isn't logged. */
@Injectable()
export class Referee {
  private judge?: (move: CellMove) => boolean;

  /** Call it from a constructor. `judge` returns whether the move may be made. */
  follow(judge: (move: CellMove) => boolean): void {
    this.judge = judge;
    inject(DestroyRef).onDestroy(() => {
      if (this.judge === judge) this.judge = undefined;
    });
  }

  allows(move: CellMove): boolean {
    return this.judge?.(move) ?? true;
  }
}
