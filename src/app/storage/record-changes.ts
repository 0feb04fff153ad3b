import { Injectable, OnDestroy } from '@angular/core';
import { attempt } from 'es-toolkit/util/attempt';
import { Observable, Subject } from 'rxjs';

/** Tells this tab and the others that the finished games have changed. */
@Injectable({ providedIn: 'root' })
export class RecordChanges implements OnDestroy {
  private readonly changes = new Subject<void>();
  /** Firefox refuses one where cookies are blocked. There is then no storage to share either. */
  private readonly channel = attempt(() => new BroadcastChannel('minesweeper.records'))[1];

  readonly changes$: Observable<unknown> = this.changes.asObservable();

  constructor() {
    this.channel?.addEventListener('message', () => this.changes.next());
  }

  notify(): void {
    this.changes.next();
    attempt(() => this.channel?.postMessage('changed'));
  }

  ngOnDestroy(): void {
    this.channel?.close();
  }
}
