import { Injectable, signal } from '@angular/core';
import { RemovedGame } from '../../storage/game-history';

/** What the page remembers while the player is away at a replay or a game. A reload forgets it. */
@Injectable({ providedIn: 'root' })
export class HistoryMemory {
  /** What Undo can bring back, latest last. */
  readonly removed = signal<readonly RemovedGame[]>([]);
  /** The game whose replay was opened from the list, to come back to. */
  opened?: string;
}
