import { Injectable, computed, signal } from '@angular/core';
import { Subject } from 'rxjs';
import type { GameStore } from './game-store';

/** The window's one way into the game on its page. Away from a game, everything is undefined. */
@Injectable({ providedIn: 'root' })
export class CurrentGame {
  private readonly stores = signal<readonly GameStore[]>([]);
  private readonly gone = new Subject<unknown>();

  readonly store = computed(() => this.stores().find((store) => store.phase() !== 'idle'));
  readonly source = computed(() => this.store()?.source());
  readonly rules = computed(() => this.store()?.rules());
  /** Emits when a game leaves the screen. */
  readonly gone$ = this.gone.asObservable();

  add(store: GameStore): void {
    this.stores.update((stores) => [...stores, store]);
    store.on('left', 'discarded').subscribe(this.gone);
  }
}
