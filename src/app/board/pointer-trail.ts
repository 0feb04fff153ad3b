import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { PATH_UNITS_PER_CELL } from '../core/engine/game';
import { OFF_GRID } from '../core/engine/grid';
import { Place, middleOfCell } from '../core/engine/pointer-place';
import { Playhead } from '../playback/playhead';

/** Three lines that end at the pointer and overlap, so that the trail fades behind it. */
const TRAILS_MS = [1200, 600, 250];

const pointsOf = (places: readonly Place[]): string =>
  places.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(' ');

/** Drawn over the grid: the pointer and its path in playback, and the next click's cell at rest. */
@Component({
  selector: 'app-pointer-trail',
  template: `
    <svg [attr.viewBox]="viewBox">
      @for (points of trails(); track $index) {
        <polyline [attr.points]="points" />
      }
      @if (aim(); as aim) {
        <circle class="halo" r="9" [attr.cx]="aim.x" [attr.cy]="aim.y" />
        <circle r="9" [attr.cx]="aim.x" [attr.cy]="aim.y" />
      }
      @if (pointer(); as pointer) {
        <path
          data-testid="pointer"
          d="M0 0v11l3-2.6 2 4.4 2-.9-2-4.3h3.8z"
          [attr.transform]="pointer"
        />
      }
    </svg>
  `,
  styles: `
    :host {
      position: absolute;
      inset: 0;
      padding: 8px;
      overflow: hidden;
      color: light-dark(#0b57d0, #ffe066);
      pointer-events: none;
      // A layer of its own spares the cells a repaint on every frame.
      will-change: transform;
    }

    svg {
      display: block;
      width: 100%;
      height: 100%;
      overflow: visible;
      fill: none;
      stroke: currentColor;
      stroke-width: 1.5;
      stroke-linecap: round;
      stroke-linejoin: round;
    }

    polyline {
      opacity: 0.3;
    }

    .halo {
      stroke: light-dark(#fff, #000);
      stroke-width: 2.8;
    }

    path {
      fill: #fff;
      stroke: #000;
      stroke-width: 0.8;
    }
  `,
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PointerTrail {
  private readonly playback = inject(Playhead);
  private readonly rules = this.playback.game.rules;
  /** On a click and on the final board, the pointer would hide the very cells that matter. */
  private readonly isMoving = computed(() => {
    const { playing, next, at } = this.playback;
    return playing() || at() < (next()?.at ?? 0);
  });

  protected readonly viewBox = `0 0 ${this.rules.cols * PATH_UNITS_PER_CELL} ${this.rules.rows * PATH_UNITS_PER_CELL}`;
  protected readonly trails = computed(() => {
    const { timeline, at } = this.playback;
    return this.isMoving() ? TRAILS_MS.map((span) => pointsOf(timeline.trailAt(at(), span))) : [];
  });
  protected readonly pointer = computed(() => {
    const place = this.isMoving() && this.playback.timeline.pointerAt(this.playback.at());
    return place && `translate(${pointsOf([place])})`;
  });
  protected readonly aim = computed(() => {
    const next = this.playback.playing() ? undefined : this.playback.next();
    return next && next.cell !== OFF_GRID ? middleOfCell(this.rules, next.cell) : undefined;
  });
}
