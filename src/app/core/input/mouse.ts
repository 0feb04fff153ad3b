import { OFF_GRID } from '../engine/grid';
import { CellMove } from '../engine/move';

export type MouseButton = 'left' | 'right' | 'middle';

export type MouseInput =
  | {
      readonly type: 'down' | 'up';
      readonly button: MouseButton;
      readonly cell: number;
      readonly shift?: boolean;
      readonly ctrl?: boolean;
    }
  | { readonly type: 'move'; readonly cell: number }
  /** The page lost track of the buttons: a blur, a cancelled pointer or an unseen release. */
  | { readonly type: 'cancel' };

/** `spent` is a left button still held after its chord. */
type Phase = 'idle' | 'left' | 'right' | 'both' | 'spent';

export interface MouseState {
  readonly phase: Phase;
  readonly cell: number;
  readonly middleHeld: boolean;
  /** The left press came with Shift, so its release chords. */
  readonly shifted: boolean;
  /** The right press now held made a mark, and no chord has followed it yet. */
  readonly marked: boolean;
  /** The move that the last input made. */
  readonly move?: CellMove;
}

export const MOUSE_IDLE: MouseState = {
  phase: 'idle',
  cell: OFF_GRID,
  middleHeld: false,
  shifted: false,
  marked: false,
};

type Edge = `${'left' | 'right'} ${'down' | 'up'}`;
type Step = readonly [next: Phase, move?: CellMove['kind']];

/** The Windows game's two buttons. An edge that a phase doesn't list changes nothing. */
const STEPS: Record<Phase, Partial<Record<Edge, Step>>> = {
  idle: { 'left down': ['left'], 'right down': ['right', 'mark'] },
  left: { 'left up': ['idle', 'open'], 'right down': ['both'] },
  right: { 'left down': ['both'], 'right up': ['idle'] },
  both: { 'left up': ['right', 'chord'], 'right up': ['spent', 'chord'] },
  spent: { 'left up': ['idle'], 'right down': ['both'] },
};

export function reduceMouse(previous: MouseState, input: MouseInput): MouseState {
  if (input.type === 'cancel') return MOUSE_IDLE;
  const { cell } = input;
  const { middleHeld, shifted, marked } = previous;
  const state: MouseState = { phase: previous.phase, cell, middleHeld, shifted, marked };
  if (input.type === 'move') return state;

  const isDown = input.type === 'down';
  if (input.button === 'middle') {
    const move = !isDown && middleHeld ? ({ kind: 'chord', cell } as const) : undefined;
    return { ...state, middleHeld: isDown, move };
  }
  // Mac browsers report Ctrl + click as either button, and may never send its release.
  if (isDown && input.ctrl && state.phase === 'idle') {
    return { ...state, move: { kind: 'mark', cell } };
  }

  const step = STEPS[state.phase][`${input.button} ${input.type}`];
  if (!step) return state;
  const [phase, kind] = step;
  return {
    phase,
    cell,
    middleHeld,
    shifted: phase === 'left' && input.shift === true,
    marked: kind === 'mark' || (marked && phase === 'both'),
    move: kind && moveOf(state, kind),
  };
}

function moveOf({ cell, shifted, marked }: MouseState, kind: CellMove['kind']): CellMove {
  if (kind === 'chord' && marked) return { kind, cell, afterMark: true };
  return { kind: kind === 'open' && shifted ? 'chord' : kind, cell };
}
