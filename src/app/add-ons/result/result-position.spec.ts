import { Box, Scene, positionResult } from './result-position';

const box = (left: number, top: number, right: number, bottom: number): Box => ({
  left,
  top,
  right,
  bottom,
});
const heightAt = (width: number) => (width >= 860 ? 100 : width >= 340 ? 240 : 340);

function sceneOf(width: number, height: number, game: Box, more?: Partial<Scene>): Scene {
  const board = box(game.left + 12, game.top + 56, game.right - 12, game.bottom - 12);
  return { screen: box(0, 0, width, height), game, board, ...more };
}

describe('the result', () => {
  it.each([
    ['beside a small game', sceneOf(1366, 768, box(420, 130, 940, 570)), [952, 370, 340]],
    ['in a strip under a wide one', sceneOf(1366, 768, box(250, 100, 1116, 630)), [163, 742, 1040]],
    ['narrow, beside a low one', sceneOf(1280, 590, box(280, 100, 1000, 560)), [1012, 440, 260]],
    ['below it on a tall screen', sceneOf(768, 1024, box(124, 100, 644, 600)), [144, 852, 480]],
    ['in the margin of a wide one', sceneOf(1040, 590, box(240, 100, 806, 560)), [802, 440, 230]],
  ])('sits %s', (_, scene, [left, bottom, width]) => {
    expect(positionResult(scene, heightAt)).toEqual({
      left,
      bottom,
      width,
      ceiling: expect.anything() as unknown,
    });
  });

  it.each([
    ['bottom', sceneOf(360, 640, box(0, 88, 360, 640), { yields: 'bottom' }), [8, 632, 344]],
    ['right', sceneOf(640, 360, box(0, 48, 640, 360), { yields: 'right' }), [380, 352, 252]],
  ])('takes its room from the %s of a phone’s game', (dock, scene, [left, bottom, width]) => {
    expect(positionResult(scene, heightAt)).toMatchObject({ left, bottom, width, dock });
  });

  it('never reaches the blast where it has to cover the board', () => {
    for (let top = 130; top <= 510; top += 20) {
      const blast = box(300, top, 360, top + 60);
      const scene = sceneOf(700, 600, box(20, 100, 680, 580), { blast });
      const { bottom, ceiling } = positionResult(scene, heightAt);
      expect(bottom <= blast.top || ceiling >= blast.bottom).toBe(true);
      expect(bottom - ceiling).toBeGreaterThanOrEqual(240);
    }
  });
});
