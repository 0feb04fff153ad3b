import { Injectable, OnDestroy } from '@angular/core';
import { Observable, Subject, fromEvent, merge } from 'rxjs';

/** Tells this tab and the others that the finished games have changed. */
@Injectable({ providedIn: 'root' })
export class RecordChanges implements OnDestroy {
  private readonly here = new Subject<void>();
  private readonly channel = new BroadcastChannel('minesweeper.records');

  readonly changes$: Observable<unknown> = merge(this.here, fromEvent(this.channel, 'message'));

  notify(): void {
    this.here.next();
    this.channel.postMessage('changed');
  }

  ngOnDestroy(): void {
    this.channel.close();
  }
}
