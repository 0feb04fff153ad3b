import { Command, KeyPress, commandFor, isComposing } from '../../../core/input/keys';

export type ReplayCommand =
  | 'toggle'
  | 'back'
  | 'forward'
  | 'start'
  | 'end'
  | 'previous-notable'
  | 'next-notable'
  | 'slower'
  | 'faster';

const BY_KEY = new Map<string, ReplayCommand>([
  [' ', 'toggle'],
  ['ArrowLeft', 'back'],
  [',', 'back'],
  ['ArrowRight', 'forward'],
  ['.', 'forward'],
  ['Home', 'start'],
  ['End', 'end'],
  ['-', 'slower'],
  ['+', 'faster'],
  ['=', 'faster'],
]);

/** P and N do here much what they do in play, and work on the same keyboard layouts. */
const BY_PLAY_COMMAND = new Map<Command | undefined, ReplayCommand>([
  ['pause', 'toggle'],
  ['next-number', 'next-notable'],
  ['previous-number', 'previous-notable'],
]);

export function replayCommandFor(press: KeyPress): ReplayCommand | undefined {
  if (isComposing(press) || press.ctrlKey || press.metaKey || press.altKey) return undefined;
  return BY_KEY.get(press.key ?? '') ?? BY_PLAY_COMMAND.get(commandFor(press));
}
