import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  OnChanges,
  inject,
  input,
} from '@angular/core';
import { Status } from '../core/engine/position';

export type Mood = 'smile' | 'surprised' | 'sad' | 'cool';

export function moodOf(status: Status): Mood {
  if (status === 'won') return 'cool';
  return status === 'lost' ? 'sad' : 'smile';
}

export const moodWhile = (mood: Mood, isPressing: boolean): Mood =>
  isPressing && mood === 'smile' ? 'surprised' : mood;

/** Draws the face on its host, which is a button in play and a picture in a replay. */
@Component({
  // eslint-disable-next-line @angular-eslint/component-selector -- it dresses a native element
  selector: '[appFace]',
  template: '<span class="surprise"></span>',
  styleUrl: './face.scss',
  // The styles go by this, since `data-face` changes with each press and would restyle the button.
  host: { '[attr.data-look]': 'appFace()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Face implements OnChanges {
  readonly appFace = input.required<Mood>();

  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private isPressing = false;
  private drawn?: Mood;

  ngOnChanges(): void {
    this.draw();
  }

  /** A press surprises a smiling face. It comes with every click, so it skips change detection. */
  press(isPressing: boolean): void {
    this.isPressing = isPressing;
    this.draw();
  }

  private draw(): void {
    const mood = moodWhile(this.appFace(), this.isPressing);
    if (mood !== this.drawn) this.host.setAttribute('data-face', (this.drawn = mood));
  }
}
