import { Injectable, inject } from '@angular/core';
import { DrawnSize, isWide } from './turn';
import { Size } from '../core/engine/grid';
import { TOUCH_SCREEN, mediaMatches } from '../platform/media';
import { SettingsStore } from '../settings/settings-store';

/** Decides whether a board in play or in a review is turned, for the eye and the ear alike. */
@Injectable({ providedIn: 'root' })
export class BoardTurn {
  private readonly settings = inject(SettingsStore);
  private readonly isUprightPhone = mediaMatches(
    `${TOUCH_SCREEN} and (orientation: portrait) and (width < 600px)`,
  );

  readonly isTurned = (size: Size): boolean =>
    this.isUprightPhone() && this.settings.turnBoards() && isWide(size);

  drawn<Board extends Size>(board: Board): Board & DrawnSize {
    return { ...board, turned: this.isTurned(board) };
  }
}
