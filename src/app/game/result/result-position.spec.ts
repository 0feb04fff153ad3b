import { clearPosition, edgePosition } from './result-position';

describe('the result dialog', () => {
  const game = { left: 20, right: 340, top: 100, bottom: 500 };

  it.each([
    ['beside the game', 1200, 800, { left: '352px', top: '100px' }],
    ['beside the game and within a low window', 1200, 360, { left: '352px', top: '48px' }],
    ['below the game', 400, 900, { top: '512px' }],
    ['at the bottom of a phone', 360, 640, { bottom: '8px' }],
    ['in the far corner of a phone on its side', 640, 360, { bottom: '8px', right: '8px' }],
  ])('sits %s', (_, width, height, position) => {
    const [dialog, screen] = [
      { width: 300, height: 300 },
      { width, height },
    ];
    expect(clearPosition(game, dialog, screen) ?? edgePosition(dialog, screen)).toEqual(position);
  });
});
