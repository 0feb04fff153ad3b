import { BOARD_F, open, play } from '../../../testing/boards';
import { ActionOptions, marksAround, moveFor } from './action';

const F1 = play(BOARD_F, open(1, 1));
const [COVERED_CELL, NUMBER] = [0, 6];
const DEFAULTS: ActionOptions = {
  flagMode: false,
  clickChords: false,
  tapChords: true,
  markFlagsAround: false,
};

describe('moveFor', () => {
  it.each([
    ['click', {}, 'open', 'open'],
    ['click', { clickChords: true }, 'open', 'chord'],
    ['click', { flagMode: true }, 'mark', 'chord'],
    ['tap', {}, 'open', 'chord'],
    ['tap', { tapChords: false }, 'open', 'open'],
    ['tap', { flagMode: true }, 'mark', 'chord'],
    ['tap', { flagMode: true, tapChords: false }, 'mark', 'open'],
    ['hold', {}, 'mark', 'mark'],
    ['hold', { flagMode: true }, 'open', 'chord'],
    ['hold', { flagMode: true, tapChords: false }, 'open', 'open'],
    ['activate', { flagMode: true, tapChords: false }, 'open', 'chord'],
    ['mark', { flagMode: true }, 'mark', 'mark'],
    ['mark-key', { flagMode: true }, 'mark', 'mark'],
    ['chord', { flagMode: true, tapChords: false }, 'chord', 'chord'],
  ] as const)('makes a %s with %j %s a covered cell and %s a number', (kind, options, ...kinds) => {
    const moves = [COVERED_CELL, NUMBER].map((cell) =>
      moveFor({ kind, cell }, F1, { ...DEFAULTS, ...options }),
    );
    expect(moves).toEqual([
      { kind: kinds[0], cell: COVERED_CELL },
      { kind: kinds[1], cell: NUMBER },
    ]);
  });
});

describe('marksAround', () => {
  const cornered = play(BOARD_F, open(2, 2));

  it.each([
    ['mark-key', false, true],
    ['mark', false, false],
    ['hold', false, false],
    ['mark', true, true],
    ['hold', true, true],
    ['tap', true, false],
    ['activate', true, false],
  ] as const)('for a %s, with the setting %s, flags: %s', (kind, markFlagsAround, flags) => {
    const options = { ...DEFAULTS, markFlagsAround };
    expect(marksAround({ kind, cell: NUMBER }, cornered, options)).toEqual(
      flags ? [{ kind: 'mark', cell: COVERED_CELL }] : undefined,
    );
  });

  it.each([NUMBER, COVERED_CELL, -1])('flags nothing from %i, where no mine is certain', (cell) => {
    expect(marksAround({ kind: 'mark-key', cell }, F1, DEFAULTS)).toBeUndefined();
  });
});
