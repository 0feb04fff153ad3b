import { OFF_GRID } from '../engine/grid';
import { Press } from './press';

/** A finger may wobble this many pixels and still tap or hold. */
const SLOP = 10;

export interface Point {
  readonly x: number;
  readonly y: number;
}

interface Finger extends Point {
  readonly id: number;
}

export type TouchInput =
  | ({ readonly type: 'down'; readonly cell: number } & Finger)
  | ({ readonly type: 'move' } & Finger)
  | { readonly type: 'up'; readonly id: number }
  /** The hold time has passed since the last finger came down. */
  | { readonly type: 'held' }
  | { readonly type: 'cancel' };

/** Slides the board by `dx, dy` and scales it about the point. */
export interface ViewChange extends Point {
  readonly kind: 'view';
  readonly dx: number;
  readonly dy: number;
  readonly scale: number;
}

export type Gesture =
  ({ readonly kind: 'tap' | 'hold'; readonly cell: number } & Point) | ViewChange;

export interface TouchState {
  /** Once `moving`, nothing makes a move until every finger has lifted. */
  readonly phase: 'idle' | 'pressing' | 'held' | 'moving';
  readonly fingers: readonly Finger[];
  readonly cell: number;
  /** The gesture that the last input made. */
  readonly gesture?: Gesture;
}

export const TOUCH_IDLE: TouchState = { phase: 'idle', fingers: [], cell: OFF_GRID };

export function reduceTouch(previous: TouchState, input: TouchInput): TouchState {
  const state: TouchState = { ...previous, gesture: undefined };
  switch (input.type) {
    case 'cancel':
      return TOUCH_IDLE;
    case 'down': {
      const fingers = [...state.fingers.filter(({ id }) => id !== input.id), input];
      return { phase: fingers.length === 1 ? 'pressing' : 'moving', fingers, cell: input.cell };
    }
    case 'held':
      if (state.phase !== 'pressing') return state;
      return { ...state, phase: 'held', gesture: gestureOnCell('hold', state) };
    case 'up': {
      const fingers = state.fingers.filter(({ id }) => id !== input.id);
      if (fingers.length) return { ...state, fingers };
      const gesture = state.phase === 'pressing' ? gestureOnCell('tap', state) : undefined;
      return { ...TOUCH_IDLE, gesture };
    }
    case 'move':
      return moveFinger(state, input);
  }
}

export function touchPress({ phase, cell }: TouchState): Press | undefined {
  if (cell === OFF_GRID || phase === 'idle' || phase === 'moving') return undefined;
  return { cell, sinks: phase === 'pressing' ? 'cell' : 'nothing' };
}

function gestureOnCell(kind: 'tap' | 'hold', { cell, fingers: [{ x, y }] }: TouchState): Gesture {
  return { kind, cell, x, y };
}

function moveFinger(state: TouchState, finger: Finger): TouchState {
  const before = state.fingers.find(({ id }) => id === finger.id);
  if (!before || (state.phase !== 'moving' && distance(before, finger) <= SLOP)) return state;
  const fingers = state.fingers.map((other) => (other === before ? finger : other));
  const [from, to] = [middle(state.fingers), middle(fingers)];
  const scale = spread(fingers) / spread(state.fingers);
  const gesture: Gesture = { kind: 'view', ...to, dx: to.x - from.x, dy: to.y - from.y, scale };
  return { ...state, phase: 'moving', fingers, gesture };
}

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

function middle([first, second = first]: readonly Point[]): Point {
  return { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 };
}

/** Never below the slop, so that one finger, or two that meet, scale nothing. */
function spread([first, second = first]: readonly Point[]): number {
  return Math.max(SLOP, distance(first, second));
}
