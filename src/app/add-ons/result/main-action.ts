import { Injectable, signal } from '@angular/core';

export interface NextStep {
  readonly text: string;
  readonly take: () => void;
}

/** Lets a page's section give the result a main action in place of Play again. */
@Injectable()
export class MainAction {
  readonly next = signal<NextStep | undefined>(undefined);
}
