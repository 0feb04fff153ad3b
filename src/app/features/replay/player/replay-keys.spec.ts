import { KeyPress } from '../../../core/input/keys';
import { replayCommandFor } from './replay-keys';

describe('replayCommandFor', () => {
  it.each<[KeyPress, string | undefined]>([
    [{ key: 'n' }, 'next-notable'],
    [{ key: 'N', shiftKey: true }, 'previous-notable'],
    [{ key: 'з', code: 'KeyP' }, 'toggle'],
    [{ key: '+', shiftKey: true }, 'faster'],
    [{ key: 'n', isComposing: true }, undefined],
    [{ key: ' ', keyCode: 229 }, undefined],
    [{ key: '+', ctrlKey: true }, undefined],
    [{ key: 'ArrowLeft', altKey: true }, undefined],
    [{ key: 'Enter' }, undefined],
  ])('reads %j as %s', (press, command) => {
    expect(replayCommandFor(press)).toBe(command);
  });
});
