import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { minesLeft } from '../core/engine/position';
import { GameStore } from '../game/game-store';
import { Rounds } from '../game/game-source';
import { Translator } from '../i18n/translator';
import { Counter } from '../ui/counter';
import { Face } from '../ui/face';

@Component({
  selector: 'app-status-bar',
  imports: [Counter, Face],
  template: `
    <app-counter
      data-testid="mines-left"
      [value]="mines()"
      [label]="t('status.mines', { count: mines() })"
    />
    <button
      data-testid="face"
      [appFace]="store.mood()"
      [attr.aria-label]="faceLabel()"
      (click)="rounds.restart()"
    ></button>
    <app-counter
      data-testid="timer"
      [value]="store.seconds()"
      [label]="t('status.time', { count: store.seconds() })"
    />
  `,
  styleUrl: './status-bar.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StatusBar {
  protected readonly t = inject(Translator).t;
  protected readonly store = inject(GameStore);
  protected readonly rounds = inject(Rounds);

  protected readonly mines = computed(() => {
    const position = this.store.position();
    return position ? minesLeft(position) : 0;
  });
  protected readonly faceLabel = computed(() => {
    const status = this.store.status();
    return this.t(
      status === 'won' || status === 'lost' ? `status.face.${status}` : 'status.face.playing',
    );
  });
}
