import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { PATH_UNITS_PER_CELL } from '../core/engine/game';
import { OFF_GRID } from '../core/engine/grid';
import { GridPoint, middleOfCell } from '../core/engine/grid-point';
import type { Timeline } from '../core/engine/timeline';
import { DrawnSize, screenSize, turnPoint } from './turn';

/** Three lines that end at the pointer and overlap, so that the trail fades behind it. */
const TRAILS_MS = [1200, 600, 250];

/** Drawn over the grid: a pointer with its recent path, and a ring round one cell. */
@Component({
  selector: 'app-pointer-trail',
  template: `
    <svg [attr.viewBox]="viewBox()">
      @for (points of trails(); track $index) {
        <polyline [attr.points]="points" />
      }
      @if (ring(); as ring) {
        <circle class="halo" r="9" [attr.cx]="ring.x" [attr.cy]="ring.y" />
        <circle r="9" [attr.cx]="ring.x" [attr.cy]="ring.y" />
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
    @use 'theme';

    :host {
      position: absolute;
      inset: 0;
      padding: 8px;
      overflow: hidden;
      color: theme.pick(#0b57d0, #ffe066);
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
      stroke: theme.pick(#fff, #000);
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
  readonly size = input.required<DrawnSize>();
  readonly timeline = input.required<Timeline>();
  /** The time to draw the pointer at. Without one, it is hidden. */
  readonly at = input<number>();
  readonly ringedCell = input<number>();

  protected readonly viewBox = computed(() => {
    const { rows, cols } = screenSize(this.size());
    return `0 0 ${cols * PATH_UNITS_PER_CELL} ${rows * PATH_UNITS_PER_CELL}`;
  });
  protected readonly trails = computed(() => {
    const at = this.at();
    return at === undefined
      ? []
      : TRAILS_MS.map((ms) => this.pointsOf(this.timeline().trailAt(at, ms)));
  });
  protected readonly pointer = computed(() => {
    const at = this.at();
    const point = at !== undefined && this.timeline().pointerAt(at);
    return point && `translate(${this.pointsOf([point])})`;
  });
  protected readonly ring = computed(() => {
    const cell = this.ringedCell() ?? OFF_GRID;
    return cell === OFF_GRID ? undefined : this.onScreen(middleOfCell(this.size(), cell));
  });

  private onScreen(point: GridPoint): GridPoint {
    const [x, y] = turnPoint(this.size().turned, point.x, point.y);
    return { x, y };
  }

  private pointsOf(points: readonly GridPoint[]): string {
    return points
      .map((point) => this.onScreen(point))
      .map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`)
      .join(' ');
  }
}
