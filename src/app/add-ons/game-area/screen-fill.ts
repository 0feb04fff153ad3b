import {
  ChangeDetectionStrategy,
  Component,
  DOCUMENT,
  ElementRef,
  EnvironmentInjector,
  Injectable,
  createComponent,
  inject,
  viewChild,
} from '@angular/core';
import { clamp } from 'es-toolkit';
import { BoardTurn } from '../../board/board-turn';
import { COMFORTABLE, FINGER_CELL, FRAME } from '../../board/cell-size';
import { Size } from '../../core/engine/grid';
import { LIFTED_SIDE } from '../../core/engine/levels';
import { TOUCH_SCREEN, mediaMatches } from '../../platform/media';
import { SettingsStore } from '../../settings/settings-store';

/** Stands in for the game's area, which other pages don't have. */
@Component({
  selector: 'app-room-probe',
  template: '<div #room></div>',
  styleUrl: './screen-fill.scss',
  host: { '[class.with-panel]': 'settings.speedPanel()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class RoomProbe {
  readonly room = viewChild.required<ElementRef<HTMLElement>>('room');

  protected readonly settings = inject(SettingsStore);
}

@Injectable({ providedIn: 'root' })
export class ScreenFill {
  private readonly environmentInjector = inject(EnvironmentInjector);
  private readonly document = inject(DOCUMENT);
  private readonly settings = inject(SettingsStore);
  private readonly turn = inject(BoardTurn);
  private readonly isTouch = mediaMatches(TOUCH_SCREEN);

  /** The largest board that the play page shows whole, with cells that are easy to hit. */
  size(): Size {
    const chosen = this.settings.cellSize();
    const cell = chosen !== 'auto' ? chosen : this.isTouch() ? FINGER_CELL : COMFORTABLE;
    const [cols, rows] = this.measure().map((pixels) =>
      clamp(Math.floor((pixels - 2 * FRAME) / cell), LIFTED_SIDE.min, LIFTED_SIDE.max),
    );
    // A board that is turned would no longer fit.
    return { rows, cols: this.turn.isTurned({ rows, cols }) ? rows : cols };
  }

  private measure(): [width: number, height: number] {
    const probe = createComponent(RoomProbe, { environmentInjector: this.environmentInjector });
    const host = probe.location.nativeElement as HTMLElement;
    this.document.body.append(host);
    probe.changeDetectorRef.detectChanges();
    const { offsetWidth, offsetHeight } = probe.instance.room().nativeElement;
    probe.destroy();
    host.remove();
    return [offsetWidth, offsetHeight];
  }
}
