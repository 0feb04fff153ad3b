import { Injectable } from '@angular/core';
import { Observable, Subject, filter } from 'rxjs';
import { CellMove } from '../core/engine/move';
import { Round } from './live-game';

export type GameEvent = { readonly round: Round } & (
  | { readonly type: 'dealt' | 'paused' | 'resumed' | 'noted' | 'ticked' }
  | { readonly type: 'moved'; readonly move: CellMove }
  /** The round leaves the screen: `left` to be resumed later, `dropped` for a new one. */
  | { readonly type: 'left' | 'dropped' }
);

type Type = GameEvent['type'];

/** What happens in the game, in order, for the services that save, sound and speak it. */
@Injectable({ providedIn: 'root' })
export class GameEvents {
  private readonly events = new Subject<GameEvent>();

  emit(event: GameEvent): void {
    this.events.next(event);
  }

  of<T extends Type>(...types: T[]): Observable<GameEvent & { readonly type: T }> {
    return this.events.pipe(
      filter((event): event is GameEvent & { type: T } => (types as Type[]).includes(event.type)),
    );
  }
}
