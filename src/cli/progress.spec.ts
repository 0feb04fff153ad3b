import { ProgressBar } from './progress';

function written(isTTY: boolean, ...updates: [at: number, done: number][]) {
  const texts: string[] = [];
  let now = 0;
  const bar = new ProgressBar(8, 'games', { isTTY, write: (text) => texts.push(text) }, () => now);
  for (const [at, done] of updates) {
    now = at;
    bar.update(done);
  }
  bar.erase();
  return texts;
}

describe('ProgressBar', () => {
  it('draws a long run now and then, and erases itself', () => {
    expect(written(true, [100, 1], [1000, 2], [1010, 3])).toEqual([
      '\r\x1b[K[######------------------] 2/8 games, 3 s left',
      '\r\x1b[K',
    ]);
  });

  it('keeps quiet on a short run, and off a terminal', () => {
    expect([written(true, [100, 8]), written(false, [1000, 2])]).toEqual([[], []]);
  });
});
