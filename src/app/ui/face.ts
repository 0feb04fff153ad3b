import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { Status } from '../core/engine/position';

export type Mood = 'smile' | 'surprised' | 'sad' | 'cool';

export function moodOf(status: Status, isPressing: boolean): Mood {
  if (status === 'won') return 'cool';
  if (status === 'lost') return 'sad';
  return isPressing ? 'surprised' : 'smile';
}

/** Draws the face on its host, which is a button in play and a picture in a replay. */
@Component({
  // eslint-disable-next-line @angular-eslint/component-selector -- it dresses a native element
  selector: '[appFace]',
  template: '',
  styleUrl: './face.scss',
  host: { '[attr.data-face]': 'appFace()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Face {
  readonly appFace = input.required<Mood>();
}
