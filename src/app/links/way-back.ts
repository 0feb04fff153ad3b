import { Injectable, computed, inject, signal } from '@angular/core';
import { Router } from '@angular/router';
import * as v from 'valibot';
import { recall, remember } from '../platform/tab-memory';

const KEY = 'minesweeper.way-back';
const schema = v.object({ url: v.string(), isUnderWay: v.boolean() });

/** The address of the game that this tab showed last. */
@Injectable({ providedIn: 'root' })
export class WayBack {
  private readonly router = inject(Router);
  private readonly last = signal(recall(KEY, schema) ?? { url: '/', isUnderWay: false });
  private readonly address = computed(() => this.last().url);

  readonly url = computed(() => this.router.parseUrl(this.address()));
  /** Whether that game has moves, and no result yet. */
  readonly isUnderWay = computed(() => this.last().isUnderWay);

  set(last: v.InferOutput<typeof schema>): void {
    if (last.url === this.address() && last.isUnderWay === this.isUnderWay()) return;
    this.last.set(last);
    remember(KEY, last);
  }
}
