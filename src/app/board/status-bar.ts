import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { Status } from '../core/engine/position';
import { Translator } from '../i18n/translator';
import { Counter } from '../ui/counter';
import { Face, moodOf } from '../ui/face';

/** The mine counter, the face and the timer. */
@Component({
  selector: 'app-status-bar',
  imports: [Counter, Face],
  template: `
    <app-counter data-testid="mines-left" [value]="mines()" [label]="minesLabel()" />
    @if (playable()) {
      <button
        data-testid="face"
        [appFace]="mood()"
        [attr.aria-label]="faceLabel()"
        (click)="restart.emit()"
      ></button>
    } @else {
      <span role="img" data-testid="face" [appFace]="mood()" [attr.aria-label]="faceLabel()"></span>
    }
    <ng-content />
    <app-counter data-testid="timer" [value]="seconds()" [label]="timeLabel()" />
  `,
  styleUrl: './status-bar.scss',
  host: { '[class.playable]': 'playable()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StatusBar {
  readonly status = input.required<Status>();
  readonly mines = input.required<number>();
  readonly seconds = input.required<number>();
  /** A held button or finger surprises the face. */
  readonly pressing = input(false);
  /** Makes the face a button that restarts. Otherwise it is a picture. */
  readonly playable = input(false);
  readonly restart = output();

  private readonly t = inject(Translator).t;
  protected readonly minesLabel = computed(() => this.t('status.mines', { count: this.mines() }));
  protected readonly timeLabel = computed(() => this.t('status.time', { count: this.seconds() }));
  protected readonly mood = computed(() => moodOf(this.status(), this.pressing()));
  protected readonly faceLabel = computed(() => {
    const status = this.status();
    if (!this.playable()) return this.t(`say.status.${status}`);
    return this.t(`status.face.${status === 'ready' ? 'playing' : status}`);
  });
}
