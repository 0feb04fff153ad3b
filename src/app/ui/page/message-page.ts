import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { Face, Mood } from '../face';

/** A page that only says something: a face, a heading, and below them the words and the way on. */
@Component({
  selector: 'app-message-page',
  imports: [Face],
  template: `
    <span [appFace]="mood()"></span>
    <h2>{{ heading() }}</h2>
    <ng-content />
  `,
  styles: `
    :host {
      display: grid;
      gap: 16px;
      justify-items: center;
      max-width: 440px;
      margin: auto;
      padding: 40px 24px;
      font: var(--mat-sys-body-large);
      text-align: center;
      overflow-wrap: anywhere;
    }

    span {
      scale: 1.8;
      margin: 8px;
    }

    h2 {
      margin: 0;
      font: var(--mat-sys-headline-small);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MessagePage {
  readonly heading = input.required<string>();
  readonly mood = input<Mood>('sad');
}
