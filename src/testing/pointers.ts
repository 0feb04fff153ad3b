import { Surface } from '../app/board/board';
import { OFF_GRID } from '../app/core/engine/grid';
import { MouseButton } from '../app/core/input/mouse';
import { Clock } from '../app/platform/clock';

/** A cell's number, the board's frame, or the page around the board. */
export type Spot = number | 'frame' | 'page';

const CELL_PIXELS = 32;
const MAX_CELLS = 81;
const BUTTONS = { left: [0, 1], middle: [1, 4], right: [2, 2] } as const;

const placeOf = (spot: Spot): number =>
  CELL_PIXELS * (typeof spot === 'number' ? spot : { frame: -1, page: -2 }[spot]);

/** A board's elements on the page, with a mouse and fingers that send what browsers send. */
export class Pointers implements Surface {
  readonly host = document.createElement('div');
  readonly frame = this.host.appendChild(document.createElement('div'));
  readonly grid = this.frame.appendChild(document.createElement('div'));

  private readonly cells = Array.from({ length: MAX_CELLS }, () =>
    this.grid.appendChild(document.createElement('div')),
  );
  private buttons = 0;

  constructor(private readonly clock: Clock) {
    document.body.append(this.host);
  }

  cellOf(target: EventTarget | null): number {
    return target instanceof HTMLDivElement ? this.cells.indexOf(target) : OFF_GRID;
  }

  /** Presses the button if it is up, and releases it if it is down. */
  flip(name: MouseButton, spot: Spot, keys: EventModifierInit = {}): void {
    const [button, bit] = BUTTONS[name];
    const before = this.buttons;
    const buttons = (this.buttons ^= bit);
    const type = !before ? 'pointerdown' : !buttons ? 'pointerup' : 'pointermove';
    this.send(type, spot, { button, buttons, ...keys });
    if (name === 'left' && before & bit) this.send('click', spot, { detail: 1, ...keys });
  }

  click(name: MouseButton, spot: Spot, keys?: EventModifierInit): void {
    this.flip(name, spot, keys);
    this.flip(name, spot, keys);
  }

  move(spot: Spot): void {
    this.send('pointermove', spot, { button: -1, buttons: this.buttons });
  }

  releaseAll(spot: Spot): void {
    for (const name of ['left', 'middle', 'right'] as const) {
      if (this.buttons & BUTTONS[name][1]) this.flip(name, spot);
    }
  }

  /** A finger's events all go to the cell that it came down on, however far it slides. */
  finger(edge: 'down' | 'move' | 'up' | 'cancel', cell: number, slid = 0, pointerId = 1): void {
    const [clientX, isPrimary] = [cell * CELL_PIXELS + slid, pointerId === 1];
    this.send(`pointer${edge}`, cell, { pointerType: 'touch', pointerId, isPrimary, clientX });
  }

  tap(cell: number): void {
    this.finger('down', cell);
    this.finger('up', cell);
    this.send('click', cell, { detail: 1 });
  }

  send(type: string, spot: Spot, init: PointerEventInit = {}): Event {
    const defaults = {
      bubbles: true,
      cancelable: true,
      pointerType: 'mouse',
      clientX: placeOf(spot),
    };
    const event = new PointerEvent(type, { ...defaults, ...init });
    Object.defineProperty(event, 'timeStamp', { value: this.clock.now() });
    const around = { frame: this.frame, page: document.body };
    (typeof spot === 'number' ? this.cells[spot] : around[spot]).dispatchEvent(event);
    return event;
  }
}
